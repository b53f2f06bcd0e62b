// A command line as a program.
#pragma once

#include <string>

#include "languages/program.hpp"
#include "process/runner_pool.hpp"

namespace puli::languages {

/// Quotes group words, as in a shell, but no shell runs. `source`, unless empty, replaces "{}", or
/// is appended where the command does not name it.
Program command_program(const std::string& command_line, const FilePath& source,
                        process::RunnerPool& runners);

}  // namespace puli::languages
