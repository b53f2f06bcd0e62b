// JSON that comes from outside. Those who use a value include the library's own header.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace puli {

using Json = nlohmann::json;

/// Nothing for a text that is no JSON, or that is nested more than 64 deep.
std::optional<Json> parse_json(std::string_view text);

/// A function's arguments, which are values joined by ", ", as one list.
std::optional<Json> parse_arguments(std::string_view text);
/// The other way, with a final line end.
std::string arguments_text(const Json& arguments);

/// Without blanks. Broken UTF-8 is replaced.
std::string as_text(const Json& value);

}  // namespace puli
