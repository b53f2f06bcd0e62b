// A function's arguments as JSON, and as the lines that its format's statements stand for: each
// length and each value on one, but a row of a grid together.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "format/language/format.hpp"

namespace puli::format {

/// Starts the line of a string, which may be empty or hold blanks.
inline constexpr char kStringMark = '\'';

/// Nothing where the text is not JSON of the parameters' types.
std::optional<std::string> lines_from_json(const Format& format, std::string_view json);
std::string json_from_lines(const Format& format, std::string_view lines);

}  // namespace puli::format
