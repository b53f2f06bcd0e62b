#include "workbench/problem_tasks.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "problems/locate/problem_list.hpp"
#include "problems/pages/phrases.hpp"
#include "problems/pages/saved_page.hpp"
#include "solvers/registry.hpp"
#include "workbench/messages.hpp"
#include "workbench/order.hpp"

namespace puli::workbench {
namespace {

Json listed_news(const problems::ListedProblem& one) {
  Json news{{"key", one.key},
            {"number", one.number},
            {"title", problems::title_of(one)},
            {"set", one.group}};
  if (const auto* found = std::get_if<problems::EntryRef>(&one.ref)) {
    news["site"] = "programmers";
    news["level"] = found->entry->level;
    news["set"] = found->entry->set;
  } else if (const Solver* solver = problems::solver_of(one.ref)) {
    news["site"] = solver->about.function.name.empty() ? "baekjoon" : "programmers";
    news["set"] = msg::set_explained();
    const LocaleScope korean(Locale::korean);
    news["otherNames"] = formatted("{0} {1}", solver->about.name, solver->about.title());
  } else if (one.group == "boj") {
    news["site"] = "baekjoon";
  }
  return news;
}

/// Empty where they are known only once a validator has been built.
std::string bounds_of(const problems::Problem& problem, const Solver* solver) {
  if (solver != nullptr) return solver->about.bounds();
  if (!problem.format_tests.format) return "";
  const format::FormatText& text = problem.format_tests.format->known().text;
  Words parts;
  for (const format::Passage& passage : {text.signature, text.input, text.where}) {
    if (!trim(passage.text).empty()) parts.emplace_back(trim(passage.text));
  }
  return join(parts, "\n\n");
}

std::string example_of(const problems::Problem& problem, const Worker& worker) {
  constexpr std::size_t kLargestExample = 2000;
  if (problem.tests.empty()) return "";
  const problems::TestSet& first = problem.tests.front();
  if (first.kind != judge::TestSet::Kind::given || first.count == 0 || first.helper) return "";
  std::string input = first.make({}, worker).input;
  return input.size() <= kLargestExample ? input : "";
}

}  // namespace

void send_problems(Session& session) {
  Json all = Json::array();
  for (const problems::ListedProblem& one :
       problems::list_problems(session.machine.problem_folders))
    all.push_back(listed_news(one));
  session.tell({{"problems", std::move(all)}});
}

void send_problem(Session& session) {
  const problems::Request request = session.order().request;
  const problems::ProblemRef& ref = request.problem.ref;
  const Solver* solver = problems::solver_of(ref);
  const bool is_listed_problem =
      solver != nullptr || std::holds_alternative<problems::EntryRef>(ref);
  // One's own may be far from complete.
  const bool is_own = !is_listed_problem && problems::folder_of(ref).empty();
  const problems::Problem problem = problems::load_problem(request, {.is_single_run = is_own});
  const languages::Signature& function = problem.harness.function;
  Json news{{"canExplain", solver != nullptr},
            {"rules", solver != nullptr ? solver->about.rules() : ""},
            {"bounds", bounds_of(problem, solver)},
            {"seconds", problem.limits.stated.seconds},
            {"megabytes", problem.limits.stated.megabytes},
            {"call", function.name.empty() ? ""
                                           : formatted("{0}({1})", function.name,
                                                       join(words_of(function.names), ", "))},
            {"example", example_of(problem, session.workshop.context.worker())}};
  if (const std::optional<std::string>& text = request.problem.page_text) {
    const problems::SavedPage page = problems::parse_saved_page(*text).value();
    news["statement"] = {
        {"title", problems::is_phrase("pasted_heading", page.title) ? "" : page.title},
        {"examples", page.examples.size()},
        {"listedAs", is_listed_problem ? problems::name_of(ref) : ""}};
  }
  for (const languages::Language& language : languages::all_languages())
    news["starters"][std::string(language.name)] = languages::starter(language, function);
  session.tell({{"problem", std::move(news)}});
}

void send_format(Session& session) {
  const problems::Request request = session.order().request;
  if (lacks_samples(request) && request.own.format.empty()) throw BadInput(msg::needs_a_sample());
  const problems::FoundFormat found = problems::find_format(request, session.workshop);
  const Worker& worker = session.workshop.context.worker();
  Words examples;
  for (const int size : {2, 4, 6}) {
    const std::string input =
        found.format->make("random", size, size, worker).value_or("").substr(0, 1000);
    if (!input.empty() && std::ranges::count(examples, input) == 0) examples.push_back(input);
  }
  session.tell({{"format",
                 {{"text", found.format->as_yaml(worker).value_or("")},
                  {"examples", std::move(examples)}}}});
}

}  // namespace puli::workbench
