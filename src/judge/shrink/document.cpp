#include "judge/shrink/document.hpp"

#include "base/strings.hpp"

namespace puli::judge {

Document Document::of(std::string_view text) {
  Document document;
  for (const std::string_view line : lines_of(text)) {
    Line& tokens = document.lines.emplace_back();
    for (std::size_t start = 0; !line.empty() && start <= line.size();
         start += tokens.back().size() + 1) {
      tokens.emplace_back(line.substr(start, line.find(' ', start) - start));
    }
  }
  return document;
}

std::string Document::text() const {
  std::string text;
  for (const Line& line : lines) text.append(join(line, " ")) += '\n';
  return text;
}

std::optional<std::int64_t> Document::number(Place place) const {
  if (place.line >= lines.size() || place.token >= lines[place.line].size()) return std::nullopt;
  const std::string& token = at(place);
  const bool is_padded = token.size() > 1 && (token.starts_with('0') || token.starts_with("-0"));
  const std::optional<std::int64_t> value = is_padded ? std::nullopt : to_integer(token);
  // Half the range is left free, so that no sum or difference of two can overflow.
  constexpr std::int64_t kLargest = INT64_MAX / 2;
  return value && *value <= kLargest && *value >= -kLargest ? value : std::nullopt;
}

std::size_t Document::width(std::size_t line) const {
  std::size_t count = lines[line].size();
  while (count > 0 && lines[line][count - 1].empty()) --count;
  return count;
}

void Document::adjust(Place place, std::int64_t change) {
  if (const auto value = number(place)) at(place) = std::to_string(*value + change);
}

}  // namespace puli::judge
