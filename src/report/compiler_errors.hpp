// The single errors in what a compiler has printed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puli::report {

struct CompilerError {
  /// From 1; or 0 where the message names no line of the source.
  int line = 0;
  /// Safe to print.
  std::string text = {};
};

/// The first error of each line, in the message's order, and at least one. An error within a
/// library is at the line of `file` that led there. `file` is the source's name as the message has
/// it.
std::vector<CompilerError> errors_in(std::string_view message, const std::string& file);

}  // namespace puli::report
