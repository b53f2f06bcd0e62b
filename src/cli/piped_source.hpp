// SOURCE "-": the source comes from standard input.
#pragma once

#include <string>
#include <string_view>

#include "languages/source.hpp"

namespace puli::cli {

inline constexpr std::string_view kPiped = "-";

/// Gives `source` its text, and a name such as "stdin.py". Throws BadInput.
void take_from_standard_input(languages::Source& source);

/// That source before it was decoded. The first call reads it.
const std::string& piped_bytes();

}  // namespace puli::cli
