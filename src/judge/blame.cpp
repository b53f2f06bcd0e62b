#include "judge/blame.hpp"

#include "base/strings.hpp"
#include "judge/checking.hpp"
#include "judge/fast_answers.hpp"
#include "judge/messages.hpp"
#include "judge/test_maker.hpp"

namespace puli::judge {

void BlameCheck::verify_failure(const TestResult& result, const Worker& worker) {
  const auto& [test, outcome] = result;
  confirm_fast_answer(tests_.problem(), test, worker);
  tests_.program().vouch_for(outcome, tests_.limits(), worker);
  // Putting its prints together takes time even where they are thrown away.
  if (outcome.verdict == Verdict::time_limit && tests_.program().facts.is_function &&
      outcome.debug_bytes > kFloodOfPrints && !is_tiny(test))
    throw CannotFinish(msg::slow_with_prints());
  verify_compiler(result, worker);
  if (outcome.verdict != Verdict::wrong_answer) return;
  verify_answer(tests_.problem(), test, outcome.output, worker);
  if (test.has_stored_answer || is_reference_sound_) return;
  verify_reference(tests_.prepared(), worker);
  is_reference_sound_ = true;
}

void BlameCheck::verify_compiler(const TestResult& result, const Worker& worker) const {
  const Program& program = tests_.program();
  // A time-out on a large test may be that of an efficiency test, which a plain run passes.
  if (!program.facts.differs_on_site || result.test.efficiency) return;
  try {
    const auto as_on_site = program.edited(program.facts.text_as_on_site, Build::contest, worker);
    const RunSettings settings{.most_seconds = std::min(2.0, result.outcome.seconds + 1)};
    if (as_on_site && TestRunner(tests_.prepared(), *as_on_site, {})
                          .run(result.test, settings, worker)
                          .is_accepted())
      throw CannotFinish(program.facts.differs_on_site->text());
  } catch (const CompileError&) {
    return;  // The rewriting goes by syntax alone, and shows nothing where it breaks the source.
  }
}

/// An empty answer can be right, so a few more tests are asked before the reference is blamed.
bool BlameCheck::can_reference_print(std::size_t from_index, const Worker& worker) const {
  constexpr std::size_t kMoreTests = 30;
  const PreparedProblem& prepared = tests_.prepared();
  if (verify_reference(prepared, worker)) return true;
  const std::size_t end = std::min(prepared.schedule.end, from_index + kMoreTests);
  for (std::size_t index = from_index; index < end; ++index) {
    const std::optional<Test> test = make_test(prepared, index, worker);
    if (test && !test->has_stored_answer && !trim(test->answer.value_or("")).empty()) return true;
  }
  return false;
}

void BlameCheck::verify_comparisons(const Results& results, const Worker& worker) const {
  if (results.tests == 0 && results.undecided > 0) throw CannotFinish(results.doubt);
  if (results.tests == 0 && results.skipped > 0) throw CannotFinish(msg::beyond_doubles());
  if (results.failed == 0 && results.unanswered == results.tests)
    throw CannotFinish(msg::nothing_compared(grouped(results.tests)));
  // A checker that passes what the program printed has no use for the answers.
  const bool is_judged_by_checker = results.failed == 0 && results.has_program_printed;
  if (results.has_asked_reference && !results.has_reference_printed && !is_judged_by_checker &&
      !can_reference_print(results.tests, worker))
    throw ProblemFault(msg::reference_silent(tests_.problem().references.front().name));
}

}  // namespace puli::judge
