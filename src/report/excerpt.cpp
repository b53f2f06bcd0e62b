#include "report/excerpt.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "report/messages.hpp"

namespace puli::report {
namespace {

/// `line` cut to `width`, from a little before the byte at `focus` if that would be cut off.
std::string line_excerpt(std::string_view line, std::size_t width, std::size_t focus) {
  // No character takes over four bytes, so a line that is cut here is cut again by `clipped`.
  const auto shown = [&](std::string_view part) { return visible(part.substr(0, 4 * width + 4)); };
  const std::string whole = shown(line);
  focus = std::min(focus, line.size());
  if (width_of(whole) <= width || width_of(shown(line.substr(0, focus))) < width * 3 / 4)
    return clipped(whole, width);
  std::size_t start = focus - std::min(focus, width / 3);
  if (const std::size_t blank = line.find(' ', start); blank < focus) start = blank;
  while (start > 0 && (line[start] & 0xC0) == 0x80) --start;
  return clipped("…" + shown(line.substr(start)), width);
}

}  // namespace

std::size_t line_count(std::string_view text) {
  return std::ranges::count(trim_end(text), '\n') + 1;
}

Lines excerpt(std::string_view text, std::size_t most_lines, std::size_t width, std::size_t focus) {
  if (trim(text).empty()) return {msg::nothing()};
  text = trim_end(text);
  focus = std::min(focus, text.size());
  const std::string_view before = text.substr(0, focus);
  const std::size_t focus_line = std::ranges::count(before, '\n');
  const std::size_t focus_column = focus - (before.rfind('\n') + 1);
  const std::size_t total = line_count(text);

  // A mark for what is left out takes a line at either end.
  std::size_t first = 0;
  std::size_t end = total > most_lines ? most_lines - 1 : total;
  if (focus_line >= end) {
    first = focus_line - (most_lines - 2) / 2;
    end = first + most_lines - 1 >= total ? total : first + most_lines - 2;
  }
  Lines lines;
  if (first > 0) lines.push_back(msg::earlier_lines(grouped(first)));
  for (std::size_t number = 0; number < end; ++number) {
    const std::string_view line = trim_end(take_line(text));
    if (number >= first)
      lines.push_back(line_excerpt(line, width, number == focus_line ? focus_column : 0));
  }
  if (end < total) lines.push_back(msg::more_lines(grouped(total - end)));
  return lines;
}

}  // namespace puli::report
