#include "judge/traps.hpp"

#include <set>

#include "judge/checking.hpp"
#include "judge/test_maker.hpp"

namespace puli::judge {
namespace {

/// One forgotten rule makes one program crash and another give a wrong value. A crash says less
/// than a value, so it stands for one only in a program that also shares many right answers, and
/// not just a few trivial ones.
constexpr std::size_t kRightAnswersBesideCrash = 10;
constexpr std::size_t kDifferentAnswersBesideCrash = 4;

bool behaves_as(const Trap& trap, const RunSettings& settings, TestRunner& tests,
                const Worker& worker) {
  const Problem& problem = tests.problem();
  std::multiset<std::string> right_answers;
  bool has_crashed = false;
  for (const auto& [input, output] : trap.answers) {
    const std::optional<Test> test = with_input(tests.prepared(), {}, input, worker);
    if (!test) return false;
    const bool is_right = output && check_output(problem, *test, *output, worker).is_right();
    // Its failures are slow to see, and its own test has shown one.
    if (trap.is_costly && !is_right) continue;
    const Outcome outcome = tests.run(*test, settings, worker);
    if (is_right != outcome.is_accepted() || is_over_a_limit(outcome.verdict)) return false;
    if (is_right) {
      right_answers.insert(*output);
    } else if (outcome.verdict == Verdict::runtime_error) {
      has_crashed |= output.has_value();
    } else if (!output ||
               !settings_of(problem, *test).comparison.check(outcome.output, *output).is_right()) {
      return false;
    }
  }
  return !has_crashed || (right_answers.size() >= kRightAnswersBesideCrash &&
                          std::set(right_answers.begin(), right_answers.end()).size() >=
                              kDifferentAnswersBesideCrash);
}

}  // namespace

std::vector<Test> traps_of(const Results& results, TestRunner& tests, const Context& context) {
  const RunSettings quickly{.is_fast = true, .most_seconds = results.hopeless_seconds()};
  std::vector<Test> found;
  try {
    for (const auto& [index, test] : results.traps) {
      if (behaves_as(*test.trap, quickly, tests, context.worker())) found.push_back(test);
    }
  } catch (const RunUndecided&) {
    return found;  // The failures stand without their traps.
  } catch (...) {
    if (!context.stop.stop_requested()) throw;
  }
  return found;
}

}  // namespace puli::judge
