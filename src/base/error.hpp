// Failures that end a command, each with its exit code and a message in the user's language.
#pragma once

#include <stdexcept>
#include <string>

namespace puli {

enum ExitCode : int { kDone = 0, kNotRight = 1, kBadInput = 2, kCannotFinish = 3 };

class Error : public std::runtime_error {
 public:
  Error(int exit_code, const std::string& message)
      : std::runtime_error(message), exit_code_(exit_code) {}
  [[nodiscard]] int exit_code() const { return exit_code_; }

 private:
  int exit_code_;
};

/// Bad usage or bad input.
struct BadInput : Error {
  explicit BadInput(const std::string& message) : Error(kBadInput, message) {}
};

/// Out of budget, a missing tool, a failed write, a broken problem folder.
struct CannotFinish : Error {
  explicit CannotFinish(const std::string& message) : Error(kCannotFinish, message) {}
};

/// What an `errno` value means; the common ones are translated.
std::string system_reason(int error_number);

}  // namespace puli
