// How statements put things. The phrases are data, in assets/phrases.txt.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/regex.hpp"
#include "format/guess/arguments_guess.hpp"

namespace puli::sources {

/// Whether a pattern of that section of the file is found in `text`.
bool is_phrase(std::string_view section, std::string_view text);
/// Every match of that section's first pattern.
std::vector<Groups> find_phrase(std::string_view section, std::string_view text);
/// `text` after each rewriting rule of that section, in turn.
std::string rewritten(std::string_view section, std::string text);

/// A statement's bounds in the format language. `names` are the parameters', and `lists` those
/// of the lists and strings among them.
std::vector<format::StatedLine> stated_lines(const std::vector<std::string>& bounds,
                                             const std::vector<std::string>& names,
                                             const std::vector<std::string>& lists);

}  // namespace puli::sources
