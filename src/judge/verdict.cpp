#include "judge/verdict.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <cstring>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/strings.hpp"
#include "judge/messages.hpp"

namespace puli::judge {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::size_t kTracebackLines = 5;  // The exception, and two of Python's frames.

/// An allocation that is refused outright never shows in the measured memory.
bool ran_out_of_memory(std::string_view errors) {
  constexpr std::array kSigns{"std::bad_alloc",         "MemoryError",
                              "heap out of memory",     "memory allocation of",
                              "runtime: out of memory", "Array buffer allocation failed"};
  return std::ranges::any_of(kSigns, [&](const char* sign) { return contains(errors, sign); });
}

/// A word such as "IndexError" or "java.lang.NullPointerException" in `line`, or nothing.
std::string_view exception_in(std::string_view line) {
  for (std::string_view word : words_of(line)) {
    if (word.ends_with(':')) word.remove_suffix(1);
    if (word != "Exception" && (word.ends_with("Error") || word.ends_with("Exception")) &&
        is_letter(word.front()))
      return word;
  }
  return {};
}

/// The lines of standard error that say what went wrong: the last ones, or where a runtime puts
/// the exception first, that line and the frames in the learner's file.
std::vector<std::string_view> telling_lines(const Program& program, std::string_view errors) {
  std::vector<std::string_view> lines = lines_of(trim_end(errors));
  const auto starts_report = [&](std::string_view line) {
    if (program.family() == Family::javascript)
      return !exception_in(line.substr(0, line.find(' '))).empty();
    return line.starts_with("Exception in thread") || contains(line, "panicked at") ||
           line.starts_with("panic:");
  };
  const auto report =
      program.family() == Family::python ? lines.end() : std::ranges::find_if(lines, starts_report);
  const bool has_report = report != lines.end();
  if (has_report) lines.erase(lines.begin(), report);
  std::erase_if(lines, [](std::string_view line) {
    constexpr std::array kForeign{
        "at java.base/", "(node:",      "at node:",  "PuliDriver",    "/threading.py",
        "self._target(", "puli_driver", "Node.js v", "RUST_BACKTRACE"};
    return line.find_first_not_of(" ^~") == kNowhere ||
           std::ranges::any_of(kForeign, [&](const char* sign) { return contains(line, sign); });
  });
  if (has_report && !lines.empty() &&
      program.family() == Family::javascript) {  // Node lists the error's fields too.
    lines.erase(
        std::remove_if(lines.begin() + 1, lines.end(),
                       [](std::string_view line) { return !trim(line).starts_with("at "); }),
        lines.end());
  }
  const std::size_t kept = std::min(lines.size(), kTracebackLines);
  return has_report ? std::vector(lines.begin(), lines.begin() + kept)
                    : std::vector(lines.end() - kept, lines.end());
}

std::string signal_text(int number) {
  const char* abbreviation = sigabbrev_np(number);
  const std::string name =
      abbreviation == nullptr ? std::to_string(number) : std::string("SIG") + abbreviation;
  const Message* meaning = number == SIGSEGV || number == SIGBUS ? &msg::bad_memory_access
                           : number == SIGFPE                    ? &msg::division_by_zero
                           : number == SIGABRT                   ? &msg::aborted
                                                                 : nullptr;
  return msg::ended_by_signal(meaning == nullptr ? name
                                                 : formatted("{0} ({1})", name, (*meaning)()));
}

void describe_crash(const Program& program, const Execution& execution, Outcome& outcome) {
  std::vector<std::string_view> lines = telling_lines(program, execution.errors);
  outcome.verdict = Verdict::runtime_error;
  outcome.reason = execution.signal() != 0 ? signal_text(execution.signal())
                                           : msg::exited_with(execution.exit_code());
  outcome.kind = std::to_string(execution.status);
  const auto names_exception = [](std::string_view line) {
    return !is_space(line.front()) && !exception_in(line).empty();
  };
  if (const auto line = std::find_if(lines.rbegin(), lines.rend(), names_exception);
      line != lines.rend()) {
    outcome.kind = exception_in(*line);
    outcome.reason =
        clipped(visible(program.in_users_terms(line->substr(line->find(outcome.kind), 400))), 150);
    lines.erase(std::next(line).base());
  }
  outcome.detail = replace_all(program.in_users_terms(join(lines, "\n")), "\t", "  ");
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  constexpr std::array kNames{"accepted",     "wrong-answer",  "time-limit",   "memory-limit",
                              "output-limit", "runtime-error", "compile-error"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

std::string title_of(Verdict verdict) {
  constexpr std::array kTitles{&msg::accepted,     &msg::wrong_answer, &msg::time_limit,
                               &msg::memory_limit, &msg::output_limit, &msg::runtime_error,
                               &msg::compile_error};
  return (*kTitles.at(static_cast<std::size_t>(verdict)))();
}

std::string seconds_text(double seconds) { return shortest(std::round(seconds * 1000) / 1000); }

Outcome outcome_of(const Program& program, const Limits& limits, Execution execution) {
  if (execution.start_error != 0)
    throw CannotFinish(msg::cannot_start(program.name, system_reason(execution.start_error)));
  Outcome outcome{.output = std::move(program.is_function() ? execution.value : execution.output),
                  .seconds = execution.cpu_seconds,
                  .megabytes = static_cast<double>(execution.peak_memory) / kMegabyte,
                  .read_input = execution.read_input};
  const auto over = [&](Verdict verdict, std::string reason) {
    outcome.verdict = verdict;
    outcome.reason = std::move(reason);
  };
  using Stop = Reply::Stop;
  if (execution.flooded) {
    over(
        Verdict::output_limit,
        msg::too_much_output(std::max(outcome.output.size(), execution.output.size()) / kMegabyte));
  } else if (execution.stop == Stop::memory || outcome.megabytes > limits.megabytes) {
    over(Verdict::memory_limit,
         msg::too_much_memory(fixed(outcome.megabytes, 0), shortest(limits.megabytes)));
  } else if (execution.stop == Stop::cpu || outcome.seconds > limits.seconds) {
    over(Verdict::time_limit,
         (execution.stop == Stop::none ? msg::took_too_long : msg::stopped_late)(
             fixed(outcome.seconds, 2), seconds_text(limits.seconds)));
  } else if (execution.stop == Stop::wall) {
    over(Verdict::time_limit,
         msg::was_idle(fixed(execution.wall_seconds, 1), fixed(outcome.seconds, 2)));
  } else if (execution.exit_code() != 0 && ran_out_of_memory(execution.errors)) {
    over(Verdict::memory_limit, msg::allocation_failed(shortest(limits.megabytes)));
  } else if (execution.exit_code() != 0) {
    describe_crash(program, execution, outcome);
  } else if (contains(execution.errors, "Exception in thread")) {
    // The contest sees only the output of such a program, but this is why it would be wrong.
    Outcome crash;
    describe_crash(program, execution, crash);
    std::vector<std::string_view> frames = lines_of(crash.detail);
    frames.resize(std::min<std::size_t>(frames.size(), 3));
    outcome.detail = msg::thread_crashed(crash.reason) + '\n' + join(frames, "\n");
  }
  return outcome;
}

std::optional<std::string> sanitizer_finding(const Program& program, std::string_view errors) {
  std::string_view what;
  std::size_t number = 0;
  const std::string file = program.main_file.filename().string() + ':';
  for (const std::string_view line : lines_of(errors)) {
    for (const std::string_view label :
         {"runtime error: ", "ERROR: AddressSanitizer: ", "Assertion '"}) {
      if (what.empty() && contains(line, label))
        what = line.substr(line.find(label) + (label.ends_with(' ') ? label.size() : 0));
    }
    if (what.empty() || number != 0 || !contains(line, file)) continue;
    const std::string_view after = line.substr(line.find(file) + file.size());
    number = to_integer(after.substr(0, after.find_first_not_of("0123456789"))).value_or(0);
  }
  if (what.empty()) return std::nullopt;
  std::string finding(
      what.substr(0, std::min(what.find(" on address"), what.find(" on unknown address"))));
  const std::vector<std::string_view> source = lines_of(program.text);
  if (number == 0 || number > source.size()) return finding;
  return formatted("{0}:{1}: {2}\n    {3}", program.name, number, finding,
                   trim(source[number - 1]));
}

}  // namespace puli::judge
