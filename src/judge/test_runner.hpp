// Runs the learner's program on one test and judges the result.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "judge/context.hpp"
#include "judge/problem.hpp"

namespace puli::judge {

/// Limits that the user set. They replace the problem's, and the language's allowance with them.
struct ExactLimits {
  std::optional<double> seconds = std::nullopt;
  std::optional<double> megabytes = std::nullopt;
};

/// No right program needs long for an input of up to this many bytes, unless it has large numbers.
inline bool is_tiny(const Test& test) { return test.input.size() <= 4000; }
/// A site may refuse a function that prints more than this many bytes on one test.
inline constexpr std::size_t kFloodOfPrints = 64 << 10;

/// See RunSettings::most_grace.
inline constexpr double kLongGrace = 2;

struct RunSettings {
  std::uint32_t hash_seed = 1;
  /// Through the fast path, if there is one. A failure is then no more than a suspicion.
  bool is_fast = false;
  /// Cuts the run short where that is below the limit.
  std::optional<double> most_seconds = std::nullopt;
  /// The same for memory.
  std::optional<double> most_megabytes = std::nullopt;
  /// These lie where it runs, beside the test's own.
  Bundle files = {};
  /// See Invocation.
  std::optional<std::string> bring_back = std::nullopt;
  /// Lets it end past the problem's limit, which was set for another machine, by up to half of that
  /// and this much. The caller must then look at its time. A limit that the user set stays exact.
  double most_grace = 0;
};

/// Thread-safe, given a worker for each thread.
class TestRunner {
 public:
  TestRunner(const PreparedProblem& prepared, const Program& program, const ExactLimits& exact);

  [[nodiscard]] const PreparedProblem& prepared() const { return prepared_; }
  [[nodiscard]] const Problem& problem() const { return prepared_.problem; }
  [[nodiscard]] const Program& program() const { return program_; }
  /// Before a test scales them.
  [[nodiscard]] const Limits& limits() const { return limits_; }

  [[nodiscard]] Limits limits_for(const Test& test) const;

  [[nodiscard]] bool has_exact_seconds() const { return exact_.seconds.has_value(); }

  /// False where the program would not get the test's arguments as they are, so that no solution
  /// could be right. `run` passes such a test without running it.
  [[nodiscard]] bool can_run(const Test& test) const;

  /// A function's prints never fail it: where they may have cost it the run, it is run again
  /// quietly.
  Outcome run(const Test& test, const RunSettings& settings, const Worker& worker);

  [[nodiscard]] bool has_fast_path() const { return has_fast_path_; }
  /// For a program that behaves differently there.
  void leave_fast_path() { has_fast_path_ = false; }

  [[nodiscard]] Invocation invocation_of(const Test& test) const;
  /// What a sanitized build of `program`, or of `text` in its place, says on `test`.
  std::optional<std::string> sanitizer_finding(const Program& program,
                                               const std::optional<std::string>& text,
                                               const Test& test, const Context& context) const;

 private:
  Outcome run_as_it_is(const Invocation& invocation, bool is_fast, const Worker& worker);

  const PreparedProblem& prepared_;
  const Program& program_;
  ExactLimits exact_;
  Limits limits_;
  std::atomic<bool> has_fast_path_;
};

}  // namespace puli::judge
