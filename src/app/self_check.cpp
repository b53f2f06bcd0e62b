#include "app/self_check.hpp"

#include <algorithm>
#include <cmath>

#include "app/self_check_messages.hpp"
#include "app/self_check_tests.hpp"
#include "base/display.hpp"
#include "base/regex.hpp"
#include "languages/arguments.hpp"
#include "problems/prepare.hpp"
#include "solvers/kit/solver.hpp"

namespace puli::app {
namespace {

/// The harness puts the values in.
Json harness_sentences(const problems::Problem& problem, const std::vector<Note>& unchecked) {
  Words caveats = texts_of(unchecked);
  caveats.insert(caveats.begin(), msg::file_unchecked());
  Json sentences{{"start", msg::file_start("{0}", visible(problem.name))},
                 {"unchecked", join(caveats, "\n")}};
  for (const auto& [name, message] : {std::pair{"passed", &msg::file_passed},
                                      {"slow", &msg::file_slow},
                                      {"undecided", &msg::file_undecided},
                                      {"wrong", &msg::file_wrong},
                                      {"crash", &msg::file_crash},
                                      {"exit", &msg::file_exit},
                                      {"endless", &msg::file_endless},
                                      {"memory", &msg::file_memory},
                                      {"trouble", &msg::file_trouble},
                                      {"encoding", &msg::file_encoding},
                                      {"several", &msg::file_one_of_several},
                                      {"stopped", &msg::file_stopped},
                                      {"call", &msg::file_call},
                                      {"place", &msg::file_place},
                                      {"guessed", &msg::file_guessed},
                                      {"input", &msg::file_input},
                                      {"expected", &msg::file_expected},
                                      {"got", &msg::file_got},
                                      {"witness", &msg::file_witness},
                                      {"printed", &msg::file_printed},
                                      {"nothing", &msg::file_nothing},
                                      {"cut", &msg::file_cut}})
    sentences[name] = (*message)("{0}", "{1}", "{2}");
  return sentences;
}

/// How the site runs a solution. The learner's computer may be slower, and another version of the
/// runtime may need more stack, so those two are generous.
Json harness_limits(const problems::Problem& problem, const sites::LanguageRules& rules) {
  constexpr double kLeastSeconds = 10;
  constexpr double kLargeStackKilobytes = 512 * 1024;
  const Limits allowed = problem.limits.allowed(rules.allowance);
  const double stack = rules.stack.kilobytes * rules.stack.tolerance;
  Json properties = Json::array();
  for (const Groups& flag : Regex(R"(-D(\w+)=1\b)").find_all(rules.run_flags))
    properties.push_back(flag[1]);
  return {{"seconds", std::lround(std::max(kLeastSeconds, allowed.seconds))},
          {"megabytes", std::lround(allowed.megabytes)},
          {"stack", std::lround(1024 * (stack > 0 ? stack : kLargeStackKilobytes))},
          {"properties", std::move(properties)}};
}

/// The function that the harness calls; nothing where it starts a program.
std::optional<languages::Signature> function_to_call(const problems::Problem& problem,
                                                     const languages::Outline& source) {
  const languages::Harness& harness = problem.harness;
  languages::Signature function = as_defined_in(source, harness.function);
  if (!harness.named_files.input.empty() || !harness.named_files.output.empty() ||
      !harness.added_files.empty() || contains(function.parameters + function.result, "Node") ||
      function.result == "void" || !problem.settings.comparison.changed_argument.empty())
    throw CannotFinish(msg::problem_fits_no_file());
  if (!function.name.empty() && mentions(source.code, function.name)) return function;
  if (problem.has_values()) throw BadInput(msg::file_needs(function.name));
  if (!mentions(source.code, "main"))
    throw BadInput(msg::file_needs(function.name.empty() ? "main" : function.name));
  return std::nullopt;
}

/// A solved problem has a checker even where one output is right, for the sake of its reasons.
Packing packing_for(const problems::Request& request, const problems::Problem& problem,
                    bool is_function) {
  const Solver* solver = problems::solver_of(request.problem.ref);
  if (solver == nullptr || !request.own.checkers.empty())
    return {is_function, !problem.checkers.empty()};
  return {is_function, !solver->about.output_validator.empty(), solver->about.has_fixed_ends};
}

}  // namespace

SelfCheck self_check(const Order& order, const Workshop& workshop) {
  const judge::ContextScope scope(workshop.context);
  const languages::Source& solution = order.request.solution;
  const languages::Language* language = solution.likely_language();
  if (language == nullptr || language->write_self_check == nullptr)
    throw BadInput(msg::language_has_no_file());
  for (const languages::Source& reference : order.request.own.references) {
    const languages::Language* its = reference.likely_language();
    if (its != nullptr && its->write_self_check != nullptr)
      throw CannotFinish(msg::reference_fits_no_file(its->title));
  }
  problems::Problem problem = load(order, workshop);
  const languages::Outline source = outline_of(solution);
  const std::optional<languages::Signature> function = function_to_call(problem, source);
  const judge::PreparedProblem prepared = problems::prepare(problem, order.tests, workshop);
  workshop.context.listener.progress(msg::making_file());
  PackedTests tests = pack_tests(
      prepared, packing_for(order.request, problem, function.has_value()), workshop.context);

  // The harness gets the tokens of one list of pairs, each a name and a value.
  const sites::LanguageRules& rules = problem.harness.site->rules_for(language->name);
  const languages::Signature called = function.value_or(languages::Signature{"main", "String[]"});
  Json data{{"function", called.name},
            {"types", called.parameters},
            {"names", words_of(called.names)},
            {"tests", std::move(tests.list)}};
  data.update(harness_limits(problem, rules));
  data.update(harness_sentences(problem, tests.unchecked));
  Json pairs = Json::array();
  for (const auto& [name, value] : data.items()) pairs.push_back(Json::array({name, value}));

  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::string code = source.text.substr(source.text.starts_with(kByteOrderMark) ? 3 : 0);
  if (function && source.package.empty()) code.insert(0, rules.imports);
  return {formatted("PuliCheck{0}", words_of(language->extensions).front()),
          language->write_self_check(std::move(code), languages::as_tokens(as_text(pairs)))};
}

}  // namespace puli::app
