// An input as lines of tokens, for a shrinker that has no grammar.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puli::format::text {

/// The tokens of a line, and how they are written: with blanks, or as a list such as "[1, 2]".
struct Line : std::vector<std::string> {
  std::string_view opening;
  std::string_view separator = " ";
  std::string_view closing;
};

struct Place {
  std::size_t line;
  std::size_t token;
  bool operator==(const Place&) const = default;
};

/// [begin, end) of lines, tokens or items.
struct Range {
  std::size_t begin;
  std::size_t end;

  [[nodiscard]] std::size_t size() const { return end - begin; }
  [[nodiscard]] bool holds(std::size_t index) const { return begin <= index && index < end; }
  bool operator==(const Range&) const = default;
};

/// Splitting at every single separator keeps odd spacing, as empty tokens, so the text comes back
/// as it was, with one final newline.
struct Document {
  std::vector<Line> lines;

  static Document of(std::string_view text);
  [[nodiscard]] std::string text() const;

  std::string& at(Place place) { return lines[place.line][place.token]; }
  [[nodiscard]] const std::string& at(Place place) const { return lines[place.line][place.token]; }
  /// The token as a number, if it is one in its usual spelling.
  [[nodiscard]] std::optional<std::int64_t> number(Place place) const;
  /// The tokens of a line, without the empty ones that trailing blanks leave.
  [[nodiscard]] std::size_t width(std::size_t line) const;

  /// Adds `change` to the number at `place`.
  void adjust(Place place, std::int64_t change);
};

/// Erases what `items` has of `range`.
void erase_range(auto& items, Range range) {
  items.erase(items.begin() + std::min(range.begin, items.size()),
              items.begin() + std::min(range.end, items.size()));
}

}  // namespace puli::format::text
