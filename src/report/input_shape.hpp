// What a large input is like, which tells more than a wall of its digits.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puli::report {

struct InputShape {
  /// How it starts. Safe to print.
  std::string start = {};
  /// Sizes, ranges and order: a line for each large argument, or one for a program's input.
  std::vector<std::string> facts = {};
};

/// `parameters` has a function's names for its arguments, with blanks between, if they are known.
/// O(length).
InputShape shape_of_input(std::string_view input, std::string_view parameters);

}  // namespace puli::report
