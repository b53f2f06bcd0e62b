// What a large input is like, which tells more than a wall of its digits.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "languages/signature.hpp"

namespace puli::workbench {

struct InputShape {
  /// How it starts. Safe to print.
  std::string start = {};
  /// Sizes, ranges and order: a line for each large argument, or one for a program's input.
  std::vector<std::string> facts = {};
};

/// `function` may be empty where it is not known. O(length).
InputShape shape_of_input(std::string_view input, const languages::Signature& function);

}  // namespace puli::workbench
