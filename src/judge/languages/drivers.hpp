// Calling a learner's function. The driver reads the arguments from standard input and writes the
// return value to descriptor 3, so that debugging prints do no harm.
#pragma once

#include <string>
#include <string_view>

#include "judge/languages/cache.hpp"
#include "judge/languages/program.hpp"

namespace puli::judge {

/// Adds what the language needs beside the main source, which is `files.front()`: a driver if the
/// program is a function, and Python's launcher.
void add_support_files(const Program& program, Bundle& files);

/// Points the program's command at its driver and its fork server, which lie in `folder`.
void use_support_files(Program& program, const FilePath& folder);

/// The C++ and Java drivers read bare numbers, with each grid's height and width before it.
std::string input_for_driver(const Program& program, std::string_view arguments);

}  // namespace puli::judge
