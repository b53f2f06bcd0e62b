// The verdicts, and how one run of a program is told.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/bundle.hpp"
#include "base/check.hpp"
#include "base/error.hpp"
#include "base/message.hpp"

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

/// "2", "0.25", "3.33": a limit without needless digits.
std::string seconds_text(double seconds);

/// A run that ends so uses up a limit, and is too slow to repeat freely.
constexpr bool is_over_a_limit(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
         verdict == Verdict::output_limit;
}

struct Outcome {
  Verdict verdict = Verdict::accepted;
  /// Tells failures with one verdict apart: a check's kind, a signal, an exception's name.
  std::string kind = {};
  /// Safe to print. For an accepted run: what a stricter judge might object to, if anything.
  std::string reason = {};
  /// The end of a traceback, or the line that a sanitizer blames; raw.
  std::string detail = {};
  std::string output = {};
  /// What the program printed apart from its answer; raw.
  std::string debug = {};
  std::optional<Difference> difference = std::nullopt;
  /// On all its streams together.
  std::size_t printed_bytes = 0;
  /// The length of `debug`, before any of it was cut.
  std::size_t debug_bytes = 0;
  /// For a run that passed: what is worth knowing, and why the site may fail it all the same.
  std::vector<Note> notes = {};
  std::string doubt = {};
  /// See Invocation::bring_back.
  Bundle files = {};

  // What a problem's own programs answer with. The code is -1 unless the program ended by itself.
  int exit_code = 0;
  std::string errors = {};
  std::string side_channel = {};

  double seconds = 0;
  double megabytes = 0;
  /// A function's call alone, without the runtime's start and the reading of the arguments.
  std::optional<double> call_seconds = std::nullopt;
  /// Where it is slow on an efficiency test: the longest call that is known to pass that.
  std::optional<double> passing_seconds = std::nullopt;
  /// `seconds` is the least that it would take on the site. Here it took this many times as long.
  double slowdown = 1;
  /// How long it waited for a free core.
  double seconds_waited = 0;
  bool read_input = false;
  /// It ran on the fast path.
  bool is_warm = false;
  /// It ran confined, and nothing in the way that it ended rules out a refusal as the cause.
  bool may_be_refused = false;
  /// Where its own words suggest a refusal: what puli's confinement allows.
  std::string refusal_hint = {};
  bool has_filled_stack = false;
  /// Its file calls the function by itself, and that call was skipped.
  bool has_skipped_test_code = false;
  /// The toolchain could not find a module that it asked for.
  bool lacks_module = false;
  /// The same run is had again with it.
  std::uint32_t hash_seed = 0;

  [[nodiscard]] bool is_accepted() const { return verdict == Verdict::accepted; }
  /// It was ended from outside, so how long it would have run is not known.
  [[nodiscard]] bool was_cut_short() const { return is_over_a_limit(verdict) && exit_code == -1; }
};

/// A run met a limit that the site does not have, such as a browser's stack. It has neither passed
/// nor failed, and other tests may still show a failure.
struct RunUndecided : CannotFinish {
  using CannotFinish::CannotFinish;
};

/// One line on a failed run of a problem's own program.
std::string why_it_failed(const Outcome& outcome);

}  // namespace puli::judge
