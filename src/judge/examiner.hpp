// Runs the learner's program on one test and judges the result.
#pragma once

#include <atomic>
#include <optional>

#include "judge/suite.hpp"
#include "judge/verdict.hpp"

namespace puli::judge {

/// Thread-safe, given a runner for each thread.
class Examiner {
 public:
  /// With `exact_limits`, which the user set, a test's slack is ignored.
  Examiner(const Suite& suite, const Program& program, const Limits& limits, bool exact_limits)
      : suite_(suite),
        program_(program),
        limits_(limits),
        exact_limits_(exact_limits),
        has_server_(!program.server_command.empty()) {}

  [[nodiscard]] const Suite& suite() const { return suite_; }
  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }

  /// As the contest would run it.
  Outcome examine(const Test& test, Runner& runner) const {
    return run(test, runner, std::nullopt, false);
  }

  /// Through the fork server where there is one, and within `seconds` if that is below the limit.
  /// A failure is no more than a suspicion.
  Outcome screen(const Test& test, Runner& runner, std::optional<double> seconds = std::nullopt) {
    return run(test, runner, seconds, has_server_);
  }
  [[nodiscard]] bool has_server() const { return has_server_; }
  /// For a program that behaves differently there.
  void give_up_server() { has_server_ = false; }

  /// Runs `other`, a build of the same source, with generous limits.
  Execution run_other(const Program& other, const Test& test, Runner& runner) const;

 private:
  Outcome run(const Test& test, Runner& runner, std::optional<double> seconds,
              bool through_server) const;
  /// Where the problem wants a function and no value came back: why.
  [[nodiscard]] std::optional<std::string> missing_return(std::string_view output) const;

  const Suite& suite_;
  const Program& program_;
  Limits limits_;
  bool exact_limits_;
  mutable std::atomic<bool> has_server_;
};

}  // namespace puli::judge
