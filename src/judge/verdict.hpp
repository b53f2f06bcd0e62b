// The verdicts, and what a run that did not end well is told.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "judge/languages/program.hpp"

namespace puli::judge {

enum class Verdict {
  accepted,
  wrong_answer,
  time_limit,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error
};

/// As in JSON.
std::string_view name_of(Verdict verdict);
/// In the user's language.
std::string title_of(Verdict verdict);

/// "2", "0.25", "3.33": a limit without needless digits.
std::string seconds_text(double seconds);

/// A run that ends so uses up a limit, and is too slow to repeat freely.
constexpr bool is_costly(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
         verdict == Verdict::output_limit;
}

struct Outcome {
  Verdict verdict = Verdict::accepted;
  /// Tells failures with one verdict apart: a check's kind, a signal, an exception's name.
  std::string kind = {};
  /// One sentence, safe to print.
  std::string reason = {};
  /// The end of a traceback, or the line that a sanitizer blames; raw.
  std::string detail = {};
  std::string output = {};
  double seconds = 0;
  double megabytes = 0;
  bool read_input = false;

  [[nodiscard]] bool is_accepted() const { return verdict == Verdict::accepted; }
};

/// The verdict from limits and exit status alone: `accepted` means that the output is yet to be
/// checked.
Outcome outcome_of(const Program& program, const Limits& limits, Execution execution);

/// What a sanitizer's report says and which line of the program it blames, if it is a report.
std::optional<std::string> sanitizer_finding(const Program& program, std::string_view errors);

}  // namespace puli::judge
