#include "workbench/order.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/display.hpp"
#include "base/regex.hpp"
#include "base/strings.hpp"
#include "base/tidy.hpp"
#include "languages/arguments.hpp"
#include "problems/locate/problem_finder.hpp"
#include "problems/locate/problem_list.hpp"
#include "workbench/messages.hpp"

namespace puli::workbench {
namespace {

/// `program` has "code" and "language".
languages::Source source_of(std::string_view stem, const Json& program) {
  const languages::Language& language = languages::language_named(program.value("language", ""));
  std::string_view extensions = language.extensions;
  return {.path = std::string(stem).append(take_word(extensions)),
          .language = &language,
          .text = program.value("code", "")};
}

/// A function's sample may be typed in any way that an input to run may.
std::string sample_input(const std::string& typed, const std::string& origin,
                         const languages::Outline& solution) {
  const std::vector<languages::Outline::Function> functions = solution.solutions();
  if (solution.reads_input) return typed;
  for (const auto& [name, parameters, result] : functions) {
    const std::string names = join(parameters, " ");
    try {
      return languages::as_arguments(with_plain_blanks(typed), {name, names, names});
    } catch (const BadInput& error) {
      // Code that names the function again may be a program that calls it.
      if (Regex(R"(\bsolution\b)").find_all(solution.code).size() == 1)
        throw BadInput(formatted("{0}: {1}", origin, error.what()));
    }
  }
  return typed;
}

std::vector<judge::Test> samples_of(const Json& own, const languages::Source& solution) {
  constexpr std::size_t kMostSamples = 100;
  const languages::Outline outline =
      solution.text ? languages::outline_of(solution) : languages::Outline{};
  std::vector<judge::Test> tests;
  std::size_t number = 0;
  for (const Json& sample : own.value("samples", Json::array())) {
    ++number;
    if (trim(sample.value("input", "")).empty()) continue;
    if (tests.size() == kMostSamples) throw BadInput(msg::too_many_samples(kMostSamples));
    const std::string answer = sample.value("output", "");
    tests.push_back(
        {.origin = msg::origin_sample(number),
         .input = sample_input(sample.value("input", ""), msg::origin_sample(number), outline),
         .answer = trim(answer).empty() ? std::nullopt : std::optional(answer)});
  }
  return tests;
}

std::optional<double> tolerance_of(const Json& own) {
  const std::string typed = own.value("tolerance", "");
  if (trim(typed).empty()) return std::nullopt;
  const std::optional<double> tolerance = to_real(trim(typed));
  if (!tolerance || *tolerance < 0) throw BadInput(msg::bad_tolerance(quote(typed)));
  return tolerance;
}

void describe_own_problem(const std::string& key, const Json& own, app::Order& order) {
  auto& [problem, solution, parts] = order.request;
  const std::string statement = own.value("statement", "");
  if (!trim(statement).empty())
    problem = problems::locate_statement(statement, msg::the_statement());
  // With other examples it is another problem, to which the last counterexample does not belong.
  problem.identity =
      formatted("{0}\n{1}\n{2}", key, statement, as_text(own.value("samples", Json())));
  parts.tests = samples_of(own, solution);
  if (!trim(own.value("format", "")).empty()) {
    parts.format = msg::the_format();
    parts.format_text = own.value("format", "");
  }
  if (!std::holds_alternative<problems::LooseRef>(problem.ref) &&
      !std::holds_alternative<problems::PageRef>(problem.ref))
    return;
  // The page's format may be written before there is a reference to make tests with.
  order.tests.given_only = parts.format_text && parts.references.empty();
  order.title = msg::own_problem();
}

}  // namespace

app::Order read_order(const Json& asked, const std::vector<FilePath>& problem_folders) {
  app::Order order;
  auto& [problem, solution, parts] = order.request;
  if (asked.contains("code")) solution = source_of("solution", asked);
  const Json own = asked.value("own", Json::object());
  if (const Json reference = own.value("reference", Json::object());
      !trim(reference.value("code", "")).empty())
    parts.references = {source_of("reference", reference)};
  parts.comparison.tolerance = tolerance_of(own);

  const std::string key = asked.value("problem", "");
  if (key == "own" || key.starts_with("own:")) {
    describe_own_problem(key, own, order);
    return order;
  }
  const std::vector<problems::ListedProblem> all = problems::list_problems(problem_folders);
  const auto found = std::ranges::find(all, key, &problems::ListedProblem::key);
  if (found == all.end()) throw BadInput(msg::choose_a_problem());
  problem = {found->ref, key};
  return order;
}

bool lacks_samples(const problems::Request& request) {
  const problems::OwnParts& own = request.own;
  return std::holds_alternative<problems::LooseRef>(request.problem.ref) && own.tests.empty() &&
         (own.references.empty() || own.format.empty());
}

}  // namespace puli::workbench
