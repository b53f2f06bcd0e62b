#include "languages/outcome.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <map>

#include "base/display.hpp"
#include "base/error.hpp"
#include "languages/crash.hpp"
#include "languages/messages.hpp"

namespace puli::languages {
namespace {

using judge::seconds_text;
using judge::Verdict;
using Stop = platform::Ending::Stop;

std::string signal_text(int number) {
  const std::map<int, std::pair<const char*, const Message*>> known{
      {SIGSEGV, {"SIGSEGV", &msg::bad_memory_access}},
      {SIGBUS, {"SIGBUS", &msg::bad_memory_access}},
      {SIGFPE, {"SIGFPE", &msg::division_by_zero}},
      {SIGABRT, {"SIGABRT", &msg::aborted}},
      {SIGILL, {"SIGILL", nullptr}},
      {SIGTRAP, {"SIGTRAP", nullptr}},
      {SIGKILL, {"SIGKILL", nullptr}},
      {SIGTERM, {"SIGTERM", nullptr}},
      {SIGXFSZ, {"SIGXFSZ", nullptr}}};
  if (!known.contains(number)) return msg::ended_by_signal(number);
  const auto& [name, meaning] = known.at(number);
  return msg::ended_by_signal(meaning == nullptr ? name
                                                 : formatted("{0} ({1})", name, (*meaning)()));
}

std::string crash_reason(const Crash& crash, const RunResult& result) {
  const std::string reason = !crash.exception.empty() ? clipped(visible(crash.message), 150)
                             : result.signal() != 0   ? signal_text(result.signal())
                                                      : msg::exited_with(result.exit_code());
  return crash.advice.empty() ? reason : reason + '\n' + crash.advice;
}

/// As the runtimes word it, in lower case.
bool speaks_of_refusal(std::string_view errors) {
  constexpr std::array kSigns{"permission denied", "read-only file system", "cross-device link",
                              "accessdenied", "eacces"};
  return contains_any(lower_case(errors), kSigns);
}

/// A hard limit of the user's shell ends a program as if the fault were the program's own.
void refuse_if_shell_limit_hit(const RunResult& result, const Crash& crash, double megabytes) {
  const auto refuse = [](const char* option) { throw CannotFinish(msg::shell_limit_hit(option)); };
  const bool crashed = result.signal() == SIGSEGV;
  // Runtimes reserve far more addresses than they use, so any cap may be what refused memory.
  if (result.address_space_cap != 0 &&
      (crash.is_out_of_memory || (crashed && result.address_space_cap < 2 * megabytes * kMegabyte)))
    refuse("-v");
  if (crashed && result.stack_cap != 0 && result.peak_memory >= result.stack_cap * 9 / 10)
    refuse("-s");
  if (result.cpu_seconds_cap != 0 && result.signal() != 0 &&
      result.cpu_seconds > result.cpu_seconds_cap - 0.1)
    refuse("-t");
}

/// The verdict and its reason, if the run went over a limit.
std::optional<std::pair<Verdict, std::string>> limit_exceeded(const RunResult& result,
                                                              const Limits& limits) {
  const double megabytes = static_cast<double>(result.peak_memory) / kMegabyte;
  if (result.flooded) {
    const std::size_t printed =
        std::max({result.output.size(), result.other_output.size(), kMegabyte});
    return {{Verdict::output_limit, msg::too_much_output(printed / kMegabyte)}};
  }
  if (result.stop == Stop::memory || megabytes > limits.megabytes) {
    return {{Verdict::memory_limit,
             msg::too_much_memory(fixed(megabytes, 0), shortest(limits.megabytes))}};
  }
  if (result.stop == Stop::cpu || result.cpu_seconds > limits.seconds) {
    const Message& reason = result.stop == Stop::none ? msg::took_too_long : msg::stopped_late;
    return {
        {Verdict::time_limit, reason(fixed(result.cpu_seconds, 2), seconds_text(limits.seconds))}};
  }
  if (result.stop != Stop::idle) return std::nullopt;
  return {{Verdict::time_limit,
           msg::was_idle(fixed(result.wall_seconds, 1), fixed(result.cpu_seconds, 2))}};
}

void read_call_report(const RunResult& result, judge::Outcome& outcome) {
  std::string_view report = result.call_report;
  outcome.call_seconds = to_real(take_word(report));
  // A driver goes by the clock, which also runs while the program waits for a core.
  if (outcome.call_seconds && outcome.seconds_waited > 0)
    *outcome.call_seconds *= result.cpu_seconds / (result.cpu_seconds + outcome.seconds_waited);
  outcome.has_skipped_test_code = is_listed(trim(report), "skipped");
  if (is_listed(trim(report), "typed")) outcome.notes.push_back(msg::returned_typed_array.note());
  if (is_listed(trim(report), "unordered")) outcome.doubt = msg::returned_no_array();
}

}  // namespace

judge::Outcome outcome_of(const Executable& program, const Invocation& invocation,
                          RunResult result) {
  if (result.start_error != 0)
    throw CannotFinish(msg::cannot_start(program.name, system_reason(result.start_error)));
  if (result.stop == Stop::starved) throw CannotFinish(msg::machine_too_busy());
  if (!result.lack.empty())
    throw judge::RunUndecided(msg::run_undecided(on_one_line(invocation.input, 120), result.lack));
  const Crash crash = read_crash(program, result.errors);
  Limits limits = invocation.limits;
  if (result.stop == Stop::none && result.cpu_seconds <= limits.seconds + invocation.grace_seconds)
    limits.seconds += invocation.grace_seconds;
  judge::Outcome outcome{
      .debug = result.other_output + crash.prints,
      .printed_bytes = result.output.size() + result.other_output.size() + result.error_bytes,
      .debug_bytes = result.other_output.size() + result.error_bytes,
      .exit_code = result.exit_code(),
      .seconds = result.cpu_seconds,
      .megabytes = static_cast<double>(result.peak_memory) / kMegabyte,
      .slowdown = result.slowdown,
      .seconds_waited = result.wall_seconds - result.idle_seconds - result.cpu_seconds,
      .read_input = result.read_input,
      .has_filled_stack = crash.has_filled_stack && result.exit_code() != 0,
      .lacks_module = crash.lacks_module};
  read_call_report(result, outcome);
  if (auto exceeded = limit_exceeded(result, limits)) {
    std::tie(outcome.verdict, outcome.reason) = std::move(*exceeded);
  } else if (result.exit_code() != 0) {
    refuse_if_shell_limit_hit(result, crash, limits.megabytes);
    if (crash.is_out_of_memory) {
      outcome.verdict = Verdict::memory_limit;
      outcome.reason = msg::allocation_failed(shortest(limits.megabytes));
    } else {
      outcome.verdict = Verdict::runtime_error;
      outcome.kind = crash.exception.empty() ? std::to_string(result.status) : crash.exception;
      outcome.reason = crash_reason(crash, result);
      outcome.detail = crash.frames;
    }
  } else if (contains(result.errors, "Exception in thread")) {
    // The contest sees only the output of such a program, but this is why it would be wrong.
    std::vector<std::string_view> frames = lines_of(crash.frames);
    frames.resize(std::min<std::size_t>(frames.size(), 3));
    outcome.detail = msg::thread_crashed(crash_reason(crash, result)) + '\n' + join(frames, "\n");
  } else {
    outcome.debug = result.other_output + result.errors;  // What looks like a report is not one.
  }
  if (result.was_confined && !judge::is_over_a_limit(outcome.verdict)) {
    const bool has_crashed = outcome.verdict == Verdict::runtime_error;
    const bool says_so = speaks_of_refusal(result.errors);
    outcome.may_be_refused =
        says_so || (crash.exception.empty() && (has_crashed || trim(result.output).empty()));
    if (has_crashed && says_so)
      outcome.reason += '\n' + (outcome.refusal_hint = msg::confinement_explained());
  }
  outcome.output = std::move(result.output);
  outcome.files = std::move(result.files);
  outcome.errors = std::move(result.errors);
  outcome.side_channel = std::move(result.side_channel);
  return outcome;
}

}  // namespace puli::languages
