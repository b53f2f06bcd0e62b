// Showing text to a person: its width in columns, and control characters made harmless.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace puli {

inline constexpr std::size_t kScreenWidth = 80;

/// Valid UTF-8 in which control characters (line ends too), direction overrides and broken bytes
/// are spelt out as escapes.
std::string visible(std::string_view text);
/// `visible`, shortened and in quotation marks, for a message.
std::string quote(std::string_view text);
/// A long run of ASCII, such as a number, as its two ends with "…" between.
std::string abridged(std::string_view text, std::size_t most);
/// `text` as one word of a shell command that a person may paste.
std::string shell_word(std::string_view text);

/// Terminal columns: a Hangul syllable takes two.
std::size_t width_of(std::string_view text);
/// At most `width` columns, ending in "…" where something was cut.
std::string clipped(std::string_view text, std::size_t width);
/// The start of several lines, `visible` and `clipped`, with " / " between them.
std::string on_one_line(std::string_view text, std::size_t width);
/// The first line of a compiler's `message` that speaks of an error, or else its first; raw.
std::string_view first_error_line(std::string_view message);
std::string pad_right(std::string_view text, std::size_t width);
std::string pad_left(std::string_view text, std::size_t width);
/// Breaks at blanks and line ends, and inside a word only where it is wider than a line.
std::vector<std::string> wrapped(std::string_view text, std::size_t width);
/// `text` wrapped to the screen, after `label` and then indented as far as it.
std::string hanging(std::string_view label, std::string_view text);

}  // namespace puli
