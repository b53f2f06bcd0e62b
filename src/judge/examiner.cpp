#include "judge/examiner.hpp"

#include <algorithm>

#include "base/memory.hpp"
#include "base/strings.hpp"
#include "judge/messages.hpp"

namespace puli::judge {

Outcome Examiner::run(const Test& test, Runner& runner, std::optional<double> seconds,
                      bool through_server) const {
  Limits limits = limits_;
  if (!exact_limits_)
    limits = {limits.seconds * test.slack.seconds, limits.megabytes * test.slack.megabytes};
  limits.seconds = std::min(limits.seconds, seconds.value_or(limits.seconds));
  Launch launch = program_.launch(limits);
  launch.most_output = std::max(16 * kMegabyte, 2 * test.answer.size());
  through_server = through_server && test.extras.arguments.empty();  // A server has its own.
  if (through_server) launch.command = program_.server_command;
  launch.through_server = through_server;
  Execution execution = program_.run(launch, test.input, test.extras, runner);
  if (through_server && execution.start_error != 0) {
    has_server_ = false;
    return run(test, runner, seconds, false);
  }

  Outcome outcome = outcome_of(program_, limits, std::move(execution));
  if (!outcome.is_accepted()) return outcome;
  Check check = suite_.check(test, outcome.output, runner);
  if (check.is_right()) return outcome;
  outcome.verdict = Verdict::wrong_answer;
  outcome.kind = std::move(check.kind);
  outcome.reason = missing_return(outcome.output).value_or(std::move(check.reason));
  return outcome;
}

std::optional<std::string> Examiner::missing_return(std::string_view output) const {
  const std::string name = suite_.harness().function.name;
  output = trim(output);
  if (name.empty() || program_.language == nullptr) return std::nullopt;
  if (output.empty())
    return (program_.is_function() ? msg::returned_nothing : msg::no_function)(name);
  if (program_.is_function() && (output == "None" || output == "undefined" || output == "null"))
    return msg::returned_no_value(name, output);
  return std::nullopt;
}

Execution Examiner::run_other(const Program& other, const Test& test, Runner& runner) const {
  Launch launch = other.launch({5 * limits_.seconds + 5, 4 * limits_.megabytes + 512});
  launch.most_output = std::max(16 * kMegabyte, 2 * test.answer.size());
  launch.environment = {"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
                        "UBSAN_OPTIONS=print_stacktrace=1"};
  return other.run(launch, test.input, test.extras, runner);
}

}  // namespace puli::judge
