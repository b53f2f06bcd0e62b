// The part of a long text that is worth showing.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace puli::report {

using Lines = std::vector<std::string>;

/// At most `most_lines` lines of `width` columns, safe to print, with the byte at `focus` in view.
/// What is left out is marked. `most_lines` is at least 3. O(length).
Lines excerpt(std::string_view text, std::size_t most_lines, std::size_t width,
              std::size_t focus = 0);

std::size_t line_count(std::string_view text);

}  // namespace puli::report
