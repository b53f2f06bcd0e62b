#include "judge/test_runner.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/display.hpp"
#include "base/json.hpp"
#include "base/strings.hpp"
#include "judge/checking.hpp"
#include "judge/messages.hpp"
#include "judge/value_comparison.hpp"

namespace puli::judge {

TestRunner::TestRunner(const PreparedProblem& prepared, const Program& program,
                       const ExactLimits& exact)
    : prepared_(prepared),
      program_(program),
      exact_(exact),
      limits_{
          exact.seconds.value_or(prepared.problem.limits.allowed(program.facts.allowance).seconds),
          exact.megabytes.value_or(
              prepared.problem.limits.allowed(program.facts.allowance).megabytes)},
      has_fast_path_(program.fast_path() != nullptr) {}

Limits TestRunner::limits_for(const Test& test) const {
  return {exact_.seconds.value_or(limits_.seconds * test.limit_scale.seconds),
          exact_.megabytes.value_or(limits_.megabytes * test.limit_scale.megabytes)};
}

Invocation TestRunner::invocation_of(const Test& test) const {
  const std::size_t usual_output =
      test.answer ? std::max(16 * kMegabyte, 2 * test.answer->size()) : 256 * kMegabyte;
  return {.input = test.input,
          .extras = test.extras,
          .answer = test.answer ? std::string_view(*test.answer) : "",
          .limits = limits_for(test),
          .most_output = problem().limits.output_bytes.value_or(usual_output)};
}

Outcome TestRunner::run_as_it_is(const Invocation& invocation, bool is_fast, const Worker& worker) {
  if (!is_fast || !has_fast_path_ || invocation.extras.need_own_process())
    return program_.run(invocation, worker);
  try {
    Outcome outcome = program_.fast_path()->run(invocation, worker);
    outcome.is_warm = true;
    return outcome;
  } catch (const FastPathRefused&) {
    leave_fast_path();
    return program_.run(invocation, worker);
  }
}

bool TestRunner::can_run(const Test& test) const {
  return !program_.facts.has_only_doubles || !rounded_to_doubles(test.input);
}

Outcome TestRunner::run(const Test& test, const RunSettings& settings, const Worker& worker) {
  if (!can_run(test)) return {};
  Invocation invocation = invocation_of(test);
  double& seconds = invocation.limits.seconds;
  seconds = std::min(seconds, settings.most_seconds.value_or(seconds));
  // Kattis, too, takes only one and a half times its limit as surely too slow.
  if (!exact_.seconds) invocation.grace_seconds = std::min(seconds / 2, settings.most_grace);
  if (settings.most_megabytes < invocation.limits.megabytes)
    invocation.most_megabytes = settings.most_megabytes;
  invocation.hash_seed = settings.hash_seed;
  Bundle& files = invocation.extras.files;
  files.insert(files.end(), settings.files.begin(), settings.files.end());
  invocation.bring_back = settings.bring_back;
  Outcome outcome = run_as_it_is(invocation, settings.is_fast, worker);
  if (program_.facts.is_function && outcome.debug_bytes > kFloodOfPrints) {
    if (is_over_a_limit(outcome.verdict) || test.efficiency) {
      invocation.extras.is_quiet = true;
      Outcome quiet = run_as_it_is(invocation, false, worker);
      quiet.debug = outcome.debug.substr(0, kFloodOfPrints);
      quiet.debug_bytes = outcome.debug_bytes;
      outcome = std::move(quiet);
    }
    outcome.notes.push_back(msg::flood_of_prints.note());
  }
  outcome.hash_seed = settings.hash_seed;
  if (const auto most = problem().limits.output_bytes; most && outcome.printed_bytes > *most) {
    outcome.verdict = Verdict::output_limit;
    outcome.reason = msg::too_much_output(shortest(static_cast<double>(*most) / kMegabyte));
  }
  if (const double here = outcome.seconds * outcome.slowdown, limit = limits_for(test).seconds;
      outcome.slowdown > 1 && here > limit)
    outcome.doubt = msg::too_slow_to_tell(fixed(here, 1), seconds_text(limit));
  if (!outcome.is_accepted() || !test.answer) return outcome;
  Check check = check_output(problem(), test, outcome.output, worker);
  const auto as_doubles = [](const std::string& value) {
    return parse_json(rounded_to_doubles(value).value_or(value));
  };
  if (program_.facts.has_only_doubles && !check.is_right()) {
    const std::optional<Json> wanted = as_doubles(*test.answer);
    if (wanted && wanted == as_doubles(outcome.output)) return outcome;
  }
  outcome.reason = std::move(check.reason);
  if (check.is_right()) return outcome;
  outcome.verdict = Verdict::wrong_answer;
  outcome.kind = std::move(check.kind);
  outcome.difference = check.difference;
  if (test.has_stored_answer && trim(*test.answer).empty())
    outcome.reason += '\n' + msg::answer_file_empty();
  if (auto reason = program_.why_no_answer(outcome, *test.answer))
    outcome.reason = std::move(*reason);
  return outcome;
}

std::optional<std::string> TestRunner::sanitizer_finding(const Program& program,
                                                         const std::optional<std::string>& text,
                                                         const Test& test,
                                                         const Context& context) const {
  if (!program.facts.has_sanitizers) return std::nullopt;
  context.listener.progress(msg::sanitizing());
  Invocation invocation = invocation_of(test);
  invocation.limits = {5 * limits_.seconds + 5, 4 * limits_.megabytes + 512};
  return program.sanitizer_finding(text, invocation, context.worker());
}

}  // namespace puli::judge
