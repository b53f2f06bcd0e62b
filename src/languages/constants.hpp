// Named values that a problem's files share, written in them as {{name}}.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace puli::languages {

using Constants = std::map<std::string, std::string, std::less<>>;

/// A name that is not among `constants` stays as it is. O(length).
std::string with_constants(std::string_view text, const Constants& constants);

}  // namespace puli::languages
