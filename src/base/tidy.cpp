#include "base/tidy.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace puli {
namespace {

using Byte = unsigned char;

struct Survey {
  std::size_t line_ends = 0;
  bool has_return = false;
  bool beyond_ascii = false;
};

/// In blocks whose counts fit a byte, so that the compiler makes it one vector loop.
Survey survey(const Byte* text, std::size_t size) {
  Survey found;
  for (std::size_t start = 0; start < size; start += 240) {
    const std::size_t end = std::min(size, start + 240);
    Byte line_ends = 0;
    Byte returns = 0;
    Byte all = 0;
    for (std::size_t i = start; i < end; ++i) {
      line_ends += text[i] == '\n';
      returns += text[i] == '\r';
      all |= text[i];
    }
    found.line_ends += line_ends;
    found.has_return |= returns != 0;
    found.beyond_ascii |= all >= 0x80;
  }
  return found;
}

void replace_returns(Byte* text, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) {
    const Byte replacement = text[i + 1] == '\n' ? kFiller : '\n';
    text[i] = text[i] == '\r' ? replacement : text[i];
  }
}

/// Replaces the character at `at` if it is a space, or has no width.
void replace_space(Byte* at, const Byte* end) {
  if (end - at >= 2 && at[0] == 0xC2 && at[1] == 0xA0) {
    at[0] = ' ';
    at[1] = kFiller;
    return;
  }
  if (end - at < 3) return;
  const std::uint32_t bytes = at[0] << 16 | at[1] << 8 | at[2];
  const bool is_space =
      bytes == 0xE38080 || bytes == 0xE280AF || (bytes >= 0xE28080 && bytes <= 0xE2808A);
  const bool has_no_width = bytes == 0xE2808B || bytes == 0xEFBBBF;
  if (!is_space && !has_no_width) return;
  at[0] = is_space ? ' ' : kFiller;
  at[1] = at[2] = kFiller;
}

void replace_spaces(Byte* text, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) {
    if (text[i] >= 0xC2) replace_space(text + i, text + size);
  }
}

}  // namespace

std::size_t tidy(std::span<char> text) {
  auto* bytes = reinterpret_cast<Byte*>(text.data());
  const Survey found = survey(bytes, text.size());
  if (found.beyond_ascii) replace_spaces(bytes, text.size());
  if (!found.has_return) return found.line_ends;
  replace_returns(bytes, text.size());
  return survey(bytes, text.size()).line_ends;
}

std::string tidy_text(ByteStream stream) {
  std::string text = whole_text(std::move(stream));
  tidy(text);
  std::erase(text, kFiller);
  return text;
}

}  // namespace puli
