#include "judge/single_run.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "judge/messages.hpp"
#include "judge/test_maker.hpp"

namespace puli::judge {
namespace {

bool have_same_words(std::string_view a, std::string_view b) {
  while (!a.empty() || !b.empty()) {
    if (take_word(a) != take_word(b)) return false;
  }
  return true;
}

/// From a given test with that input, or else from the reference.
void find_answer(const PreparedProblem& prepared, SingleRun& run, const Worker& worker) {
  const Problem& problem = prepared.problem;
  for (std::size_t index = 0; index < prepared.schedule.random_from; ++index) {
    Test given = draw_test(prepared, index, worker);
    if (!given.answer || !have_same_words(given.input, run.test.input)) continue;
    run.test = std::move(given);
    run.test.input = with_plain_line_ends(run.test.input);
    return;
  }
  if (const std::optional<std::string> fault = first_fault(problem, run.test, worker))
    return run.notes.push_back(msg::input_has_no_answer.note(*fault));
  if (problem.references.empty()) return;
  Outcome outcome = problem.references.front().solve(run.test, std::nullopt, worker);
  if (!outcome.is_accepted())
    return run.notes.push_back(msg::reference_has_no_answer.note(why_it_failed(outcome)));
  run.test.answer = std::move(outcome.output);
}

}  // namespace

SingleRun run_once(const PreparedProblem& prepared, const Program& program, std::string input,
                   const ExactLimits& limits, const Context& context) {
  const ContextScope scope(context);
  const Worker worker = context.worker();
  SingleRun run{{{.input = std::move(input)}}};
  find_answer(prepared, run, worker);
  run.witness = prepared.problem.witness_of(run.test);
  TestRunner tests(prepared, program, limits);
  if (!tests.can_run(run.test)) throw CannotFinish(msg::beyond_doubles());
  run.limits = tests.limits();
  run.outcome = tests.run(run.test, {}, worker);
  if (run.outcome.verdict == Verdict::runtime_error)
    program.vouch_for(run.outcome, run.limits, worker);
  if (!run.outcome.is_accepted() && run.outcome.may_be_refused) {
    const auto trouble = program.file_trouble(run.outcome, tests.invocation_of(run.test), worker);
    if (trouble && !trouble->refusal.empty()) throw CannotFinish(trouble->refusal);
  }
  if (run.outcome.is_accepted())
    std::ranges::copy(run.outcome.notes, std::back_inserter(run.notes));
  if (run.outcome.is_accepted() && !run.outcome.doubt.empty())
    run.notes.push_back(msg::as_said.note(run.outcome.doubt));
  return run;
}

}  // namespace puli::judge
