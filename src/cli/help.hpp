// The text of --help.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace puli::cli {

/// "puli solve PROBLEM [FILE] [OPTIONS]".
std::string usage_of(const Command& command);
std::string help_of(const Command& command);
std::string general_help();

}  // namespace puli::cli
