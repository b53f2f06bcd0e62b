// --diagnostics: results as a compiler prints them, for an editor to read.
#pragma once

#include <string>

#include "cli/command.hpp"
#include "report/marks.hpp"

namespace puli::cli {

struct MarkedFile {
  languages::Source source;
  /// What stands for FILE.
  std::string name;
};

/// The file that a source's marks are in: itself under its `typed` name, or a folder's main file.
MarkedFile marked_file(languages::Source source, const std::string& typed);

/// A pass has no diagnostics, so a person who is looking on is told of it on standard error.
void tell_a_pass(const judge::Report& report);

/// Runs `command`. An editor shows nothing of standard error, so whatever ends the command without
/// a verdict is printed as a diagnostic too.
int run_with_diagnostics(int (*command)(const Arguments&, Output&), const Arguments& arguments,
                         Output& out);

template <auto command>
int diagnosed(const Arguments& arguments, Output& out) {
  return arguments.has("--diagnostics") ? run_with_diagnostics(command, arguments, out)
                                        : command(arguments, out);
}

}  // namespace puli::cli
