#include "format/text/document.hpp"

#include "base/strings.hpp"

namespace puli::format::text {

namespace {

/// How `text` is written; without its tokens.
Line layout_of(std::string_view text) {
  Line line;
  if (text.size() > 3 && text.starts_with("[[") && text.ends_with("]]") && contains(text, ",")) {
    line.opening = "[[";
    line.separator = contains(text, "], [") ? "], [" : "],[";
    line.closing = "]]";
    return line;
  }
  const bool has_commas = contains(text, ",") && !contains(replace_all(text, ", ", ","), " ");
  if (has_commas) line.separator = contains(text, ", ") ? ", " : ",";
  for (const std::string_view pair : {"[]", "{}", "()"}) {
    if (text.size() < 3 || text.front() != pair.front() || text.back() != pair.back()) continue;
    const std::string_view inside = text.substr(1, text.size() - 2);
    if (has_commas ? inside.find_first_of(pair) != std::string_view::npos : !to_integer(inside))
      continue;
    line.opening = pair.substr(0, 1);
    line.closing = pair.substr(1);
  }
  return line;
}

}  // namespace

Document Document::of(std::string_view text) {
  Document document;
  for (std::string_view rest : lines_of(text)) {
    Line& line = document.lines.emplace_back(layout_of(rest));
    rest.remove_prefix(line.opening.size());
    rest.remove_suffix(line.closing.size());
    for (std::size_t start = 0; !rest.empty() && start <= rest.size();
         start += line.back().size() + line.separator.size()) {
      line.emplace_back(rest.substr(start, rest.find(line.separator, start) - start));
    }
  }
  return document;
}

std::string Document::text() const {
  std::string text;
  for (const Line& line : lines)
    text.append(line.opening).append(join(line, line.separator)).append(line.closing) += '\n';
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

}  // namespace puli::format::text
