#include "judge/shrinking.hpp"

#include "base/stopwatch.hpp"
#include "judge/checking.hpp"
#include "judge/messages.hpp"
#include "judge/test_maker.hpp"

namespace puli::judge {

void shrink(Failure& failure, const ShrinkSettings& settings, TestRunner& tests,
            const Context& context) {
  using format::TryResult;
  const Problem& problem = tests.problem();
  Runner& runner = context.runners().runner();
  const Outcome& first = failure.outcome;
  const auto is_same = [&](const Outcome& other) {
    return other.verdict == first.verdict && (!settings.holds_kind || other.kind == first.kind);
  };
  const Stopwatch clock;
  std::optional<TestResult> smallest;
  const auto try_input = [&](const std::string& input) {
    if (clock.seconds() > settings.time_budget) return TryResult::out_of_budget;
    context.listener.progress(
        msg::shrinking(grouped((smallest ? smallest->test : failure.test).input.size())));
    try {
      std::optional<Test> test = with_input(tests.prepared(), failure.test, input, runner);
      if (!test) return TryResult::illegal;
      Outcome outcome = tests.run(*test, {first.hash_seed, true, settings.seconds_a_run}, runner);
      if (!is_same(outcome)) return TryResult::passes;
      smallest = {std::move(*test), std::move(outcome)};
      return TryResult::fails;
    } catch (const ProblemFault&) {
      return TryResult::illegal;  // The checker cannot handle it.
    }
  };

  try {
    problem.shrink(failure.test.input, !problem.validators.empty(), try_input);
    if (!smallest) return;
    smallest->outcome = tests.run(smallest->test, {first.hash_seed}, runner);
    if (!is_same(smallest->outcome)) return;
    if (first.verdict == Verdict::wrong_answer)
      verify_answer(problem, smallest->test, smallest->outcome.output, runner);
  } catch (const ProblemFault&) {
    return;  // The references disagree on the smaller input.
  } catch (...) {
    if (!context.stop.stop_requested()) throw;
    // Only what an ordinary run under the real limits has shown is reported.
    if (!smallest || tests.has_fast_path() || first.verdict == Verdict::time_limit ||
        problem.references.size() > 1)
      return;
  }
  if (!problem.validators.empty() && problem.has_all_validators) {
    static_cast<TestResult&>(failure) = std::move(*smallest);
    failure.is_shrunk = true;
  } else {
    failure.unchecked = std::move(smallest);
  }
}

}  // namespace puli::judge
