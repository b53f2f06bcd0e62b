#include "base/strings.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace puli {

std::string_view trim_end(std::string_view text) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  return trim_end(text);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = is_letter(c) ? static_cast<char>(c | 0x20) : c;
  return lower;
}

std::string_view take_word(std::string_view& text) {
  const auto start = std::find_if_not(text.begin(), text.end(), [](char c) { return is_space(c); });
  const auto end = std::find_if(start, text.end(), [](char c) { return is_space(c); });
  text = {end, text.end()};
  return {start, end};
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

bool mentions(std::string_view text, std::string_view name) {
  const auto is_word_byte = [&](std::size_t at) {
    return at < text.size() && (is_letter(text[at]) || is_digit(text[at]) || text[at] == '_');
  };
  for (auto at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
    if (!is_word_byte(at - 1) && !is_word_byte(at + name.size())) return true;
  }
  return false;
}

bool is_listed(std::string_view list, std::string_view word) {
  return std::ranges::count(words_of(list), word) > 0;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    pieces.push_back(text.substr(0, end));
  }
  return pieces;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (auto word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
  return words;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) lines.push_back(take_line(text));
  return lines;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  // It would be found at the same place for ever.
  if (from.empty()) return std::string(text);
  std::string replaced;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

std::optional<std::int64_t> to_integer(std::string_view text) {
  std::int64_t value = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value);
  return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

// libc++ has no `from_chars` for reals. `strtod` would take blanks, words and hexadecimal too.
std::optional<double> to_real(std::string_view text) {
  const auto is_sound = [](char c) { return is_digit(c) || contains("+-.eE", {&c, 1}); };
  if (text.empty() || !std::ranges::all_of(text, is_sound)) return std::nullopt;
  const std::string copy(text);
  char* end = nullptr;
  const double value = std::strtod(copy.c_str(), &end);
  return *end == 0 && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace puli
