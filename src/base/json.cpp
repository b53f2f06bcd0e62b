#include "base/json.hpp"

#include <nlohmann/json.hpp>

namespace puli {
namespace {

/// Code that walks a value recurses, so depth is limited before anything does.
bool is_shallow(const Json& value, int room) {
  return !value.is_structured() ||
         (room > 0 && std::all_of(value.begin(), value.end(),
                                  [&](const Json& item) { return is_shallow(item, room - 1); }));
}

}  // namespace

std::optional<Json> parse_json(std::string_view text) {
  Json value = Json::parse(text, nullptr, false);
  if (value.is_discarded() || !is_shallow(value, 64)) return std::nullopt;
  return std::optional<Json>(std::in_place, std::move(value));
}

std::optional<Json> parse_arguments(std::string_view text) {
  return parse_json(std::string("[").append(text).append("]"));
}

std::string arguments_text(const Json& arguments) {
  std::string text;
  for (const Json& argument : arguments)
    text.append(text.empty() ? "" : ", ").append(as_text(argument));
  return text + '\n';
}

std::string as_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace puli
