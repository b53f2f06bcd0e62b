#include "base/display.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "base/strings.hpp"

namespace puli {
namespace {

struct Character {
  std::string_view bytes;
  int code;  ///< -1 for a byte that is not UTF-8.
  [[nodiscard]] std::size_t width() const { return code < 0 ? 1 : utf8proc_charwidth(code); }
};

Character take_character(std::string_view& text) {
  utf8proc_int32_t code = -1;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
  const Character character{text.substr(0, length > 0 ? length : 1), length > 0 ? code : -1};
  text.remove_prefix(character.bytes.size());
  return character;
}

bool is_invisible(int code) {
  const utf8proc_category_t category = utf8proc_category(code);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
         category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

/// Removes from `text`, and returns, as many characters as fit in `width` columns.
std::string_view take_columns(std::string_view& text, std::size_t width) {
  std::string_view rest = text;
  std::size_t bytes = 0;
  for (std::size_t used = 0; !rest.empty();) {
    const Character character = take_character(rest);
    used += character.width();
    if (used > width) break;
    bytes += character.bytes.size();
  }
  const std::string_view taken = text.substr(0, bytes);
  text.remove_prefix(bytes);
  return taken;
}

}  // namespace

std::string visible(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const Character character = take_character(text);
    const auto named = std::string_view("\n\r\t").find(character.bytes);
    std::array<char, 16> escape{};
    if (character.code >= 0 && !is_invisible(character.code)) {
      shown += character.bytes;
    } else if (named != std::string_view::npos) {
      shown += {'\\', "nrt"[named]};
    } else if (character.code < 0x80) {
      std::snprintf(escape.data(), escape.size(), "\\x%02x", character.bytes[0] & 0xFF);
    } else {
      std::snprintf(escape.data(), escape.size(), "\\u%04x", character.code);
    }
    shown += escape.data();
  }
  return shown;
}

std::string quote(std::string_view text) {
  return '"' + clipped(visible(text.substr(0, 256)), 40) + '"';
}

std::string abridged(std::string_view text, std::size_t most) {
  if (text.size() <= most) return std::string(text);
  const std::size_t tail = (most - 1) / 2;
  return std::string(text.substr(0, most - 1 - tail)) + "…" +
         std::string(text.substr(text.size() - tail));
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || (c & 0x80) != 0 ||
           std::string_view("_-+=./:,@%").find(c) != std::string_view::npos;
  };
  if (visible(text) != text) {
    return "$'" + replace_all(visible(replace_all(text, "\\", "\\\\")), "'", "\\'") + "'";
  }
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  return "'" + replace_all(text, "'", "'\\''") + "'";
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += take_character(text).width();
  return width;
}

std::string clipped(std::string_view text, std::size_t width) {
  std::string_view rest = text;
  take_columns(rest, width);
  if (rest.empty()) return std::string(text);
  return std::string(take_columns(text, std::max<std::size_t>(width, 1) - 1)) + "…";
}

std::string on_one_line(std::string_view text, std::size_t width) {
  return clipped(visible(join(lines_of(trim(text).substr(0, 5 * width)), " / ")), width);
}

std::string_view first_error_line(std::string_view message) {
  message = trim(message);
  for (const std::string_view line : lines_of(message)) {
    if (contains(lower_case(line), "error")) return trim(line);
  }
  return trim(take_line(message));
}

std::string pad_right(std::string_view text, std::size_t width) {
  return std::string(text) + std::string(width - std::min(width, width_of(text)), ' ');
}

std::string pad_left(std::string_view text, std::size_t width) {
  return std::string(width - std::min(width, width_of(text)), ' ') + std::string(text);
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  for (std::string_view rest : lines_of(text)) {
    do {
      const std::string_view whole = rest;
      std::string_view line = take_columns(rest, std::max<std::size_t>(width, 2));
      const auto blank = line.rfind(' ');
      if (!rest.empty() && rest.front() != ' ' && blank != std::string_view::npos && blank > 0) {
        line = line.substr(0, blank);
        rest = whole.substr(blank);
      }
      lines.emplace_back(trim_end(line));
      rest = trim(rest);
    } while (!rest.empty());
  }
  return lines;
}

std::string hanging(std::string_view label, std::string_view text) {
  const std::size_t indent = std::min(width_of(label), kScreenWidth / 2);
  return std::string(label) +
         join(wrapped(text, kScreenWidth - indent), '\n' + std::string(indent, ' ')) + '\n';
}

}  // namespace puli
