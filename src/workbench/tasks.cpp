#include "workbench/tasks.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "base/audience.hpp"
#include "base/strings.hpp"
#include "diagnose/diagnose.hpp"
#include "document/page_data.hpp"
#include "workbench/judging_tasks.hpp"
#include "workbench/messages.hpp"
#include "workbench/problem_tasks.hpp"
#include "workbench/self_check.hpp"
#include "workbench/session.hpp"

namespace puli::workbench {

Task task_named(std::string_view name) {
  const std::map<std::string_view, Task> tasks{{"problems", send_problems},
                                               {"problem", send_problem},
                                               {"judge", judge_code},
                                               {"why", ask_why},
                                               {"run", run_input},
                                               {"explain", explain_input},
                                               {"format", send_format},
                                               {"trace", trace_input},
                                               {"selfcheck", send_self_check}};
  return tasks.contains(name) ? tasks.at(name) : nullptr;
}

Locale locale_of(const Json& order) {
  return order.contains("locale") && order["locale"] == "ko" ? Locale::korean : Locale::english;
}

void perform(Task task, const Json& order, const Machine& machine, const Send& send,
             const StopToken& stop) {
  const LocaleScope scope(locale_of(order));
  const AudienceScope reader(Audience::page);
  std::optional<Session> session;
  try {
    task(session.emplace(order, machine, send, stop));
  } catch (const Stopped&) {
    send(as_text({{"isStopped", true}}));
  } catch (const Json::exception&) {
    send(as_text({{"error", msg::bad_request()}}));
  } catch (const std::exception& error) {
    send(as_text({{"error", error.what()}}));
  }
  // Its processes and files are gone before the page hears that the task is over.
  session.reset();
  send(as_text({{"isOver", true}}));
}

Json start_data() {
  Json data;
  for (const languages::Language& language : languages::all_languages()) {
    data["languages"].push_back({{"name", language.name},
                                 {"title", language.title},
                                 {"extensions", words_of(language.extensions)},
                                 {"mode", language.editing.mode},
                                 {"sign", language.editing.sign},
                                 {"canTrace", diagnose::can_trace(language.diagnostics)}});
  }
  for (const auto& [code, wanted] : {std::pair{"en", Locale::english}, {"ko", Locale::korean}}) {
    const LocaleScope scope(wanted);
    data["playerWords"][code] = parse_json(document::words_json()).value();
  }
  return data;
}

}  // namespace puli::workbench
