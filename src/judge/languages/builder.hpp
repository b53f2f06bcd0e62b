// From a source to a program. Nothing is written beside the source: a copy is built.
#pragma once

#include <stdexcept>
#include <string>

#include "judge/languages/program.hpp"
#include "judge/workshop.hpp"

namespace puli::judge {

/// Holds the compiler's message, raw.
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Throws CompileError; BadInput for a source that cannot be read or is in no known language; and
/// CannotFinish for a missing toolchain.
Program build(const Source& source, Workshop& workshop, Runner& runner);

/// The program that a command line starts. Quotes group words, as in a shell, but no shell runs.
/// `source`, unless empty, replaces "{}", or is appended where the command does not name it.
Program command_program(const std::string& command_line, const FilePath& source,
                        Workshop& workshop);

}  // namespace puli::judge
