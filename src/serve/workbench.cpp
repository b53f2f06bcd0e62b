#include "serve/workbench.hpp"

#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "embedded.hpp"
#include "serve/drafts.hpp"
#include "serve/messages.hpp"
#include "workbench/messages.hpp"

namespace puli::serve {

Workbench::Workbench(workbench::Machine machine, std::optional<int> port)
    : machine_(std::move(machine)), server_(port, std::bind_front(&Workbench::respond, this)) {}

/// The shell names two files beside it. Here the styles stand in the page, as its policy demands,
/// and the script's address needs the token.
std::string Workbench::page() const {
  Json start = workbench::start_data();
  start["locale"] = locale() == Locale::korean ? "ko" : "en";
  const std::string script =
      formatted(R"(<script type="application/json" id="start">{0}</script>)"
                R"(<script nonce="{1}" type="module" src="/main.js?token={2}">)",
                replace_all(as_text(start), "<", "\\u003c"), server_.nonce(), server_.token());
  return replace_all(
      replace_all(embedded::index_html, R"(<script type="module" src="main.js">)", script),
      R"(<link rel="stylesheet" href="main.css" />)",
      formatted("<style>{0}</style>", embedded::workbench_css));
}

Response Workbench::respond(const std::string& path, const std::optional<std::string>& body) {
  Answer not_found{404, "text/plain", msg::no_such_page()};
  if (!body && path == "/main.js")
    return Answer{200, "text/javascript", std::string(embedded::workbench_js)};
  if (!body) return path == "/" ? Answer{200, "text/html", page()} : not_found;
  const std::optional<Json> order = parse_json(*body);
  if (!order || !order->is_object()) throw BadInput(workbench::msg::bad_request());
  if (path == "/drafts") {
    const LocaleScope scope(workbench::locale_of(*order));
    if (!order->contains("records")) return Answer{.body = as_text(load_drafts())};
    store_drafts(order->at("records"));
    return Answer{};
  }
  if (path == "/stop") {
    server_.stop_job(order->value("job", ""));
    return Answer{};
  }
  const workbench::Task task = workbench::task_named(replace_all(path, "/", ""));
  if (task == nullptr) return not_found;
  return Job{order->value("job", ""),
             [this, task, order = *order](const Send& send, const StopToken& stop) {
               workbench::perform(task, order, machine_, send, stop);
             }};
}

}  // namespace puli::serve
