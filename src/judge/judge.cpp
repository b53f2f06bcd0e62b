#include "judge/judge.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "judge/evidence.hpp"
#include "judge/failures.hpp"
#include "judge/messages.hpp"
#include "judge/test_loop.hpp"
#include "judge/traps.hpp"

namespace puli::judge {
namespace {

Call call_of(const std::string& input, const Problem& problem, const Program& program) {
  constexpr std::size_t kLongestCall = 2000;
  return problem.has_values() && input.size() <= kLongestCall ? program.call_with(input) : Call{};
}

Report empty_report(const Problem& problem, const std::string& name) {
  return {.problem = problem.name,
          .program = name,
          .site_name = problem.site_name,
          .site_title = problem.site_title,
          .has_validator = !problem.validators.empty() || !problem.has_all_validators,
          .guessed_format = problem.guessed_format,
          .unread_bounds = problem.unread_bounds,
          .notes = problem.notes};
}

/// The contest's machine may be faster or slower, so a time near the limit decides nothing.
void weigh_closest_call(Results& results) {
  const ClosestCall& call = results.closest;
  if (results.failed > 0 || call.share() < 0.8) return;
  const std::string seconds = fixed(call.seconds, 2);
  const std::string limit = seconds_text(call.limit);
  if (call.share() > 1) throw CannotFinish(msg::just_over_the_limit(seconds, limit));
  results.add_note(msg::just_under_the_limit.note(seconds, limit));
}

}  // namespace

Outcome outcome_of(const CompileError& error) {
  return {.verdict = Verdict::compile_error,
          .reason = msg::not_compiled(),
          .detail = std::string(trim_end(error.what()))};
}

Report report_of(const CompileError& error, const Problem& problem, const std::string& name) {
  Report report = empty_report(problem, name);
  report.failures.emplace_back().outcome = outcome_of(error);
  return report;
}

Report judge(const PreparedProblem& prepared, const Program& program, const JudgeOptions& options,
             const Context& context) {
  const ContextScope scope(context);
  const Problem& problem = prepared.problem;
  Report report = empty_report(problem, program.facts.name);
  TestRunner tests(prepared, program, options.limits);
  Results results = run_tests(tests, options.stops_at_first_failure, context);
  weigh_closest_call(results);
  for (const Note& note : results.notes) {
    context.listener.note(note);
    report.notes.push_back(note);
  }
  if (results.prefers_first && results.failed > 0) {
    // The tests that other threads ran past the first failure do not count.
    results.tests = 1 + std::ranges::min(results.groups, {}, &FailureGroup::index).index;
    results.failed = 1;
  }
  report.failures = failures_of(results, tests, context);
  for (Failure& failure : report.failures) {
    failure.call = call_of(failure.test.input, problem, program);
    failure.witness = problem.witness_of(failure.test);
    // Its picture shows the input too.
    if (failure.witness && failure.witness->picture) failure.picture.reset();
    if (failure.unchecked)
      failure.unchecked_call = call_of(failure.unchecked->test.input, problem, program);
  }
  if (!report.failures.empty()) report.traps = traps_of(results, tests, context);
  report.language = program.facts.language;
  report.parameters = program.facts.parameters;
  report.limits = tests.limits();
  report.tests = results.tests;
  report.failed = results.failed;
  report.warm_tests = std::min(results.warm, results.tests);
  report.build_hash = program.facts.build_hash;
  report.largest_input_bytes = results.largest_input_bytes;
  report.slowest = results.slowest;
  report.most_megabytes = results.most_megabytes;
  report.slowdown = results.slowdown;
  report.call_times = results.call_times;
  report.was_stopped = context.stop.stop_requested();
  if (report.was_stopped && report.failures.empty()) throw Stopped();
  weigh_evidence(prepared, results, context, report);
  if (report.failures.empty())
    std::ranges::copy(program.facts.caveats, std::back_inserter(report.left_out));
  return report;
}

}  // namespace puli::judge
