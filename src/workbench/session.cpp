#include "workbench/session.hpp"

#include <nlohmann/json.hpp>

#include "workbench/news.hpp"
#include "workbench/order.hpp"

namespace puli::workbench {

Session::Session(const Json& asked, const Machine& machine, Send send, const StopToken& stop)
    : asked(asked),
      machine(machine),
      send_(std::move(send)),
      runners_(machine.new_runners()),
      builder_(*runners_, machine.cache_folder),
      workshop{builder_, {*this, machine.threads, stop, locale()}} {}

app::Order Session::order() const { return read_order(asked, machine.problem_folders); }

void Session::tell(const Json& news) const { send_(as_text(news)); }

void Session::progress(const std::string& text) { tell({{"progress", text}}); }

void Session::stalled(const judge::TestResult& result) { tell({{"report", stalled_news(result)}}); }

void Session::failure(const judge::TestResult& result) { tell({{"report", early_news(result)}}); }

}  // namespace puli::workbench
