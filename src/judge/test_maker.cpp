#include "judge/test_maker.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "judge/checking.hpp"
#include "judge/messages.hpp"

namespace puli::judge {
namespace {

std::pair<const TestSet*, Draw> locate(const PreparedProblem& prepared, std::size_t index) {
  const auto& [random_from, large_from, end] = prepared.schedule;
  const std::uint64_t seed = prepared.options.seed;
  const bool is_random = index >= random_from && index < large_from;
  std::size_t place = index < random_from ? index : index - (large_from - random_from);
  std::vector<const TestSet*> random;
  for (const TestSet& set : prepared.problem.tests) {
    if (set.kind == TestSet::Kind::random) {
      random.push_back(&set);
    } else if (!is_random) {
      if (place < set.count) return {&set, {place, set.count, seed}};
      place -= set.count;
    }
  }
  const std::size_t turn = index - random_from;
  const std::size_t sets = std::max<std::size_t>(random.size(), 1);
  return {random.at(turn % sets),
          {turn / sets, (large_from - random_from + sets - 1) / sets, seed}};
}

/// With LF and a final newline, which is what programs expect.
std::string with_plain_line_ends(std::string_view input) {
  std::string text = replace_all(input, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

std::optional<std::string> first_fault(const Problem& problem, const Test& test, Runner& runner) {
  for (const Validator& validator : problem.validators) {
    if (auto fault = validator.find_fault(test, settings_of(problem, test), runner)) return fault;
  }
  return std::nullopt;
}

/// The input gets plain line ends where the validators allow that, and otherwise stays as it is.
void validate(const Problem& problem, Test& test, Runner& runner) {
  std::string raw = std::exchange(test.input, with_plain_line_ends(test.input));
  const std::optional<std::string> fault = first_fault(problem, test, runner);
  if (!fault) return;
  if (raw != test.input) {
    test.input = std::move(raw);
    if (!first_fault(problem, test, runner)) return;
  }
  blame_test(test, msg::illegal_input(test.origin, *fault));
}

void take_answer(const Problem& problem, Test& test, Outcome outcome) {
  test.answer = std::move(outcome.output);
  if (!problem.limits.fit_the_reference) return;
  const Limits allowed = problem.limits.allowed(problem.references.front().allowance);
  test.limit_scale = {std::max(1.0, 1.5 * outcome.seconds / allowed.seconds),
                      std::max(1.0, 1.1 * outcome.megabytes / allowed.megabytes)};
}

std::size_t size_of(const Problem& problem, const std::string& input) {
  return problem.size_of ? problem.size_of(input) : input.size();
}

}  // namespace

const TestSet& set_of(const PreparedProblem& prepared, std::size_t index) {
  return *locate(prepared, index).first;
}

Test draw_test(const PreparedProblem& prepared, std::size_t index, Runner& runner) {
  const auto [set, draw] = locate(prepared, index);
  Test test = set->make(draw, runner);
  test.has_stored_answer = test.answer.has_value();
  return test;
}

void insist_on_clean_run(const Reference& reference, const Test& test, const Outcome& outcome) {
  if (!outcome.is_accepted())
    throw ProblemFault(msg::reference_failed(reference.name, test.origin, why_it_failed(outcome)));
}

Test make_test(const PreparedProblem& prepared, std::size_t index, Runner& runner) {
  const Problem& problem = prepared.problem;
  Test test = draw_test(prepared, index, runner);
  validate(problem, test, runner);
  test.size = size_of(problem, test.input);
  if (test.answer || problem.references.empty()) return test;
  Outcome outcome = problem.references.front().solve(test, std::nullopt, runner);
  insist_on_clean_run(problem.references.front(), test, outcome);
  take_answer(problem, test, std::move(outcome));
  return test;
}

std::optional<Test> with_input(const PreparedProblem& prepared, const Test& original,
                               const std::string& input, Runner& runner) {
  // A smaller input on which the reference is slow is no help, and may well be illegal.
  constexpr double kLeastSeconds = 2;
  const Problem& problem = prepared.problem;
  Test test{.origin = original.origin,
            .origin_is_routine = original.origin_is_routine,
            .input = input,
            .extras = original.extras,
            .settings = original.settings};
  if (first_fault(problem, test, runner)) return std::nullopt;
  const Reference& reference = problem.references.front();
  Outcome outcome = reference.solve(
      test, std::max(kLeastSeconds, problem.limits.allowed(reference.allowance).seconds), runner);
  if (!outcome.is_accepted()) return std::nullopt;
  test.size = size_of(problem, input);
  take_answer(problem, test, std::move(outcome));
  if (std::ranges::any_of(problem.checkers, &Checker::must_try_reference) &&
      !check_output(problem, test, *test.answer, runner).is_right())
    return std::nullopt;
  return test;
}

}  // namespace puli::judge
