#include "workbench/tasks.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "document/page_data.hpp"
#include "problems/locate/problem_list.hpp"
#include "problems/messages.hpp"
#include "report/diagnosis.hpp"
#include "report/report.hpp"
#include "report/single_run.hpp"
#include "solvers/registry.hpp"
#include "workbench/messages.hpp"
#include "workbench/self_check.hpp"
#include "workbench/session.hpp"

namespace puli::workbench {
namespace {

void send_problems(Session& session) {
  Json all = Json::array();
  for (const problems::ListedProblem& one :
       problems::list_problems(session.machine.problem_folders)) {
    all.push_back({{"key", one.key},
                   {"number", one.number},
                   {"title", problems::title_of(one)},
                   {"group", one.group}});
  }
  session.tell({{"problems", std::move(all)}});
}

/// What the editor starts from in each language, and an input to start from.
void send_problem(Session& session) {
  constexpr std::size_t kLargestExample = 2000;
  const problems::Request request = session.order().request;
  const problems::Problem problem = problems::load_problem(request);
  Json news{{"canExplain", problems::solver_of(request.problem.ref) != nullptr}, {"example", ""}};
  for (const languages::Language& language : languages::all_languages())
    news["starters"][std::string(language.name)] =
        languages::starter(language, problem.harness.function);
  const problems::TestSet* first = problem.tests.empty() ? nullptr : &problem.tests.front();
  if (first != nullptr && first->kind == judge::TestSet::Kind::given && first->count > 0 &&
      !first->helper) {
    const std::string input = first->make({}, session.workshop.context.worker()).input;
    if (input.size() <= kLargestExample) news["example"] = input;
  }
  session.tell(news);
}

app::Order order_to_judge(const Session& session) {
  app::Order order = session.order();
  const problems::OwnParts& own = order.request.own;
  if (std::holds_alternative<problems::LooseRef>(order.request.problem.ref) && own.tests.empty() &&
      (own.references.empty() || own.format.empty()))
    throw BadInput(msg::needs_a_sample());
  return order;
}

void send_report(const Session& session, judge::Report report) {
  constexpr std::size_t kLargestCopied = 1 << 20;
  Json news{{"isRight", report.failures.empty()}};
  if (report.failures.empty() && (!report.verdict() || report.rests_on_examples))
    news["isRight"] = nullptr;
  if (report.has_counterexample()) {
    const std::string& input = report.failures.front().test.input;
    news["canAskWhy"] = true;
    if (input.size() <= kLargestCopied) news["input"] = input;
  }
  // The page has a box for the format, where the command line has a file.
  for (Note& note : report.left_out) {
    if (note.is(problems::msg::bounds_unknown)) note = msg::type_the_bounds.note();
  }
  session.tell(report::as_document(report, {}), std::move(news));
}

void judge_code(Session& session) {
  send_report(session, app::judge(order_to_judge(session), session.workshop).report);
}

void ask_why(Session& session) {
  constexpr double kSeconds = 60;
  const app::Judged judged = app::why(order_to_judge(session), kSeconds, session.workshop);
  const judge::Report& report = judged.report;
  const diagnose::Diagnosis& diagnosis = *judged.diagnosis;
  send_report(session, report);
  if (!report.has_counterexample()) return;
  Json news{{"suspects", Json::array()}};
  for (const diagnose::Suspect& suspect : diagnosis.suspects)
    news["suspects"].push_back(suspect.line);
  for (const auto& [line, before, after] : diagnosis.fix)
    news["edits"].push_back({{"line", line}, {"before", before}, {"after", after}});
  session.tell({"", report::diagnosis_sections(diagnosis, false)}, std::move(news));
}

void run_input(Session& session) {
  const judge::SingleRun run =
      app::run(session.order(), session.asked.value("input", ""), session.workshop);
  // An output that nothing could check is neither right nor wrong.
  const bool is_known = !run.outcome.is_accepted() || run.test.answer;
  session.tell(report::as_document(run),
               {{"isRight", is_known ? Json(run.outcome.is_accepted()) : Json()}});
}

void explain_input(Session& session) {
  const problems::Request request = session.order().request;
  const Solver* solver = problems::solver_of(request.problem.ref);
  if (solver == nullptr) throw BadInput(msg::choose_a_problem());
  const Cases cases = solver->read_text(session.asked.value("input", ""), msg::the_input());
  if (cases.size() != 1 || !cases.front()->in_contest())
    throw BadInput(msg::explains_contest_inputs());
  session.tell(problems::load_problem(request).draw(cases.front()->text(), std::nullopt, false),
               Json::object());
}

void send_format(Session& session) {
  const problems::Request request = session.order().request;
  if (!request.own.describe_inputs()) throw BadInput(msg::needs_a_sample());
  const problems::FoundFormat found = problems::find_format(request, session.workshop);
  const Worker& worker = session.workshop.context.worker();
  Json examples = Json::array();
  for (const int size : {2, 4, 6}) {
    if (const auto input = found.format->make("random", size, size, worker))
      examples.push_back(input->substr(0, 1000));
  }
  session.tell(
      {{"format", found.format->as_yaml(worker).value_or("")}, {"examples", std::move(examples)}});
}

}  // namespace

Task task_named(std::string_view name) {
  const std::map<std::string_view, Task> tasks{
      {"problems", send_problems}, {"problem", send_problem},
      {"judge", judge_code},       {"why", ask_why},
      {"run", run_input},          {"explain", explain_input},
      {"format", send_format},     {"selfcheck", send_self_check}};
  return tasks.contains(name) ? tasks.at(name) : nullptr;
}

void perform(Task task, const Json& order, const Machine& machine, const Send& send,
             const StopToken& stop) {
  const LocaleScope scope(order.contains("locale") && order["locale"] == "ko" ? Locale::korean
                                                                              : Locale::english);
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
                                 {"sign", language.editing.sign}});
  }
  for (const auto& [code, wanted] : {std::pair{"en", Locale::english}, {"ko", Locale::korean}}) {
    const LocaleScope scope(wanted);
    data["playerWords"][code] = parse_json(document::words_json()).value();
  }
  return data;
}

}  // namespace puli::workbench
