#include "judge/blame.hpp"

#include "base/strings.hpp"
#include "judge/checking.hpp"
#include "judge/fast_answers.hpp"
#include "judge/messages.hpp"
#include "judge/test_maker.hpp"
#include "languages/build.hpp"

namespace puli::judge {

void BlameCheck::verify_failure(const TestResult& result, Runner& runner) {
  const auto& [test, outcome] = result;
  confirm_fast_answer(tests_.problem(), test, runner);
  const languages::Language* language = tests_.program().language;
  if (language != nullptr && !is_runtime_sound_) {
    languages::verify_runtime(*language, tests_.limits().megabytes, context_.toolchains, runner);
    is_runtime_sound_ = true;
  }
  if (language != nullptr && outcome.verdict == Verdict::runtime_error) {
    languages::refuse_if_too_old(*language, outcome.reason, context_.toolchains, runner);
    languages::refuse_if_module_missing(tests_.program(), outcome.reason);
  }
  if (outcome.verdict != Verdict::wrong_answer) return;
  verify_answer(tests_.problem(), test, outcome.output, runner);
  if (test.has_stored_answer || is_reference_sound_) return;
  verify_reference(tests_.prepared(), runner);
  is_reference_sound_ = true;
}

/// An empty answer can be right, so a few more tests are asked before the reference is blamed.
bool BlameCheck::can_reference_print(std::size_t from_index, Runner& runner) const {
  constexpr std::size_t kMoreTests = 30;
  const PreparedProblem& prepared = tests_.prepared();
  if (verify_reference(prepared, runner)) return true;
  const std::size_t end = std::min(prepared.schedule.end, from_index + kMoreTests);
  for (std::size_t index = from_index; index < end; ++index) {
    const std::optional<Test> test = make_test(prepared, index, runner);
    if (test && !test->has_stored_answer && !trim(test->answer.value_or("")).empty()) return true;
  }
  return false;
}

void BlameCheck::verify_comparisons(const Results& results, Runner& runner) const {
  if (results.failed == 0 && results.unanswered == results.tests)
    throw CannotFinish(msg::nothing_compared(grouped(results.tests)));
  // A checker that passes what the program printed has no use for the answers.
  const bool is_judged_by_checker = results.failed == 0 && results.has_program_printed;
  if (results.has_asked_reference && !results.has_reference_printed && !is_judged_by_checker &&
      !can_reference_print(results.tests, runner))
    throw ProblemFault(msg::reference_silent(tests_.problem().references.front().name));
}

}  // namespace puli::judge
