#include "serve/workbench.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "document/page.hpp"
#include "embedded.hpp"
#include "serve/drafts.hpp"
#include "serve/messages.hpp"
#include "workbench/messages.hpp"

namespace puli::serve {
namespace {

const std::map<std::string_view, std::string_view> kModules{
    {"/editor.js", embedded::editor_js},     {"/problems.js", embedded::problems_js},
    {"/requests.js", embedded::requests_js}, {"/results.js", embedded::results_js},
    {"/words.js", embedded::words_js},       {"/workbench.js", embedded::workbench_js}};

/// The server answers nothing without the token, so the modules' addresses get it too.
Json import_map(const std::string& token) {
  Json map;
  for (const auto& [path, text] : kModules)
    map["imports"][std::string(path)] = formatted("{0}?token={1}", path, token);
  return map;
}

/// All that the page needs before its first request.
Json start_data() {
  Json data = workbench::start_data();
  data["locale"] = locale() == Locale::korean ? "ko" : "en";
  data["drafts"] = Json::object();
  try {
    data["drafts"] = load_drafts();
  } catch (const Error& error) {
    data["warning"] = error.what();
  }
  return data;
}

}  // namespace

Workbench::Workbench(workbench::Machine machine, std::optional<int> port)
    : machine_(std::move(machine)), server_(port, std::bind_front(&Workbench::respond, this)) {}

std::string Workbench::page() const {
  return formatted(embedded::workbench_html, server_.nonce(),
                   formatted("{0}\n{1}\n{2}", embedded::codemirror_css, document::page_style(),
                             embedded::workbench_css),
                   replace_all(as_text(start_data()), "<", "\\u003c"),
                   as_text(import_map(server_.token())), embedded::codemirror_js,
                   document::page_script());
}

Response Workbench::respond(const std::string& path, const std::optional<std::string>& body) {
  Answer not_found{404, "text/plain", msg::no_such_page()};
  if (!body && kModules.contains(path))
    return Answer{200, "text/javascript", std::string(kModules.at(path))};
  if (!body) return path == "/" ? Answer{200, "text/html", page()} : not_found;
  const std::optional<Json> order = parse_json(*body);
  if (!order || !order->is_object()) throw BadInput(workbench::msg::bad_request());
  if (path == "/drafts") {
    store_drafts(*order);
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
