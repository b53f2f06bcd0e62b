#include "judge/evidence.hpp"

#include <algorithm>
#include <ranges>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "judge/checking.hpp"
#include "judge/messages.hpp"
#include "judge/test_maker.hpp"

namespace puli::judge {
namespace {

/// More given tests than this are somebody's test suite.
constexpr std::size_t kMostExamples = 20;

/// Random inputs often miss what a problem is about, such as a goal that can be reached.
std::optional<Note> sameness_of_answers(const Results& results) {
  std::size_t all = 0;
  std::size_t most = 0;
  for (const auto& [answer, count] : results.answers) {
    all += count;
    most = std::max(most, count);
  }
  if (all < 20 || most < 0.95 * all) return std::nullopt;
  return msg::answers_hardly_vary.note(grouped(most), grouped(all));
}

/// An input on which the reference crashes is dropped, as it may be illegal. But the fault may as
/// well be the reference's, so its error is told.
std::optional<Note> crash_of_reference(const PreparedProblem& prepared, const Results& results,
                                       const Worker& worker) {
  constexpr std::size_t kMostTried = 5;
  constexpr double kSeconds = 1;
  const Problem& problem = prepared.problem;
  if (problem.references.empty() || !problem.references.front().program) return std::nullopt;
  const Reference& reference = problem.references.front();
  for (const std::size_t index : results.dropped_small | std::views::take(kMostTried)) {
    const Test test = draw_test(prepared, index, worker);
    if (test.input.empty() || first_fault(problem, test, worker)) continue;
    const Outcome outcome = reference.solve(test, kSeconds, worker);
    if (is_over_a_limit(outcome.verdict)) break;
    if (outcome.is_accepted()) continue;
    return msg::reference_crashes.note(reference.name, on_one_line(test.input, 80),
                                       why_it_failed(outcome));
  }
  return std::nullopt;
}

/// What a reader of the verdict might take to have been checked, and was not.
std::vector<Note> checks_left_out(const PreparedProblem& prepared, const Results& results,
                                  const Context& context) {
  const Schedule& schedule = prepared.schedule;
  std::vector<Note> notes;
  if (results.unanswered > 0)
    notes.push_back(msg::outputs_unchecked.note(grouped(results.unanswered)));
  if (context.stop.stop_requested()) notes.push_back(msg::stopped_early.note());
  if (results.stalled_input)
    notes.push_back(msg::not_waited_for.note(on_one_line(*results.stalled_input, 80)));
  if (results.failed > 0) return notes;
  if (accepts_nonsense(prepared, context.worker()))
    notes.push_back(msg::checker_accepts_nonsense.note());
  if (const std::optional<Note> sameness = sameness_of_answers(results)) notes.push_back(*sameness);
  if (results.skipped > 0) notes.push_back(msg::beyond_doubles.note());
  if (const auto crash = crash_of_reference(prepared, results, context.worker()))
    notes.push_back(*crash);
  if (results.dropped > 0) notes.push_back(msg::inputs_dropped.note(grouped(results.dropped)));
  if (!prepared.problem.guessed_format.empty() && results.dropped > results.tests)
    notes.push_back(msg::guess_looks_wrong.note());
  const std::size_t reached = results.tests + results.dropped + results.skipped;
  if (reached < schedule.end && prepared.problem.time_budget) {
    notes.push_back(msg::out_of_time_budget.note(grouped(schedule.end - reached),
                                                 seconds_text(*prepared.problem.time_budget),
                                                 schedule.large_from - schedule.random_from));
  }
  if (schedule.random_from == schedule.large_from && !prepared.options.given_only)
    notes.push_back(msg::no_random_tests.note());
  return notes;
}

bool has_generator(const Problem& problem) {
  return std::ranges::any_of(problem.tests, [](const TestSet& set) {
    return set.kind == TestSet::Kind::random && !set.is_from_format;
  });
}

/// How many new inputs a search must find. A problem may have only a few legal ones, so that
/// depends on how sure puli is of the bounds.
std::size_t enough_new_inputs(const Problem& problem, const Results& results) {
  constexpr std::size_t kWhereBoundsAreOpen = 10;
  constexpr std::size_t kWhereBoundsAreLikely = 3;
  const bool is_open = !problem.missing_bounds.empty() || !problem.unread_bounds.empty() ||
                       (!problem.model && !has_generator(problem)) ||
                       results.dropped > results.generated;
  if (!is_open && problem.model && problem.guessed_format.empty()) return 0;
  // Under a small --count there were only a few attempts.
  const std::size_t attempts = results.generated + results.dropped;
  return std::clamp<std::size_t>(attempts / 2, 1,
                                 is_open ? kWhereBoundsAreOpen : kWhereBoundsAreLikely);
}

std::string how_to_find_more(const Problem& problem, const Results& results) {
  if (has_generator(problem)) return msg::generator_repeats();
  if (results.dropped > results.generated) return msg::most_inputs_unanswered();
  Words advice;
  if (!problem.unread_bounds.empty())
    advice.push_back(msg::give_unread_line(problem.unread_bounds.front()));
  if (!problem.missing_bounds.empty())
    advice.push_back(msg::give_bounds_of(join(problem.missing_bounds, ", ")));
  return advice.empty() ? msg::give_the_format() : join(advice, " ");
}

/// Solutions that are only compared with each other accuse nobody in any case.
void withhold_if_likely_illegal(const Problem& problem, Report& report) {
  const Failure& first = report.failures.front();
  if (!problem.has_unread_relation || !first.test.is_guessed || problem.is_reference_doubtful)
    return;
  report.no_verdict = msg::input_may_be_illegal(
      problem.unread_bounds.front(), on_one_line(first.test.input, 300), first.outcome.reason);
  report.failures.clear();
  report.failed = 0;
}

}  // namespace

void weigh_evidence(const PreparedProblem& prepared, const Results& results, const Context& context,
                    Report& report) {
  const Problem& problem = prepared.problem;
  const TestOptions& options = prepared.options;
  report.left_out = checks_left_out(prepared, results, context);
  report.left_out.insert(report.left_out.end(), problem.left_out.begin(), problem.left_out.end());
  report.distinct_inputs = results.inputs.size();
  const std::size_t given = results.given_inputs.size();
  const std::size_t found = report.distinct_inputs - given;
  const bool is_a_suite =
      problem.are_tests_complete || (given > kMostExamples && !options.given_only);
  const bool is_thin = !is_a_suite && found < enough_new_inputs(problem, results);
  report.rests_on_examples = is_thin || (found == 0 && !is_a_suite);
  if (!report.failures.empty()) return withhold_if_likely_illegal(problem, report);

  const bool was_search_asked = !options.given_only && options.random_count != 0 &&
                                (problem.is_search_asked || has_generator(problem));
  if (!results.doubt.empty()) {
    report.no_verdict = results.doubt;
  } else if (is_thin && was_search_asked) {
    report.no_verdict = msg::too_little_evidence(found) + ' ' + how_to_find_more(problem, results);
  }
}

}  // namespace puli::judge
