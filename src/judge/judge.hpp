// Judges one program against one suite, from building to the report.
#pragma once

#include <optional>
#include <string>

#include "judge/report.hpp"

namespace puli::judge {

struct Submission {
  /// Its path may be empty where there is a command.
  Source source;
  /// Run in place of a build.
  std::optional<std::string> command;
  /// These replace the problem's limits, and the language's allowance with them.
  std::optional<double> seconds;
  std::optional<double> megabytes;
};

Report judge(Suite& suite, Submission submission, Workshop& workshop);

}  // namespace puli::judge
