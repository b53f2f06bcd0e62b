// Colour on standard output; notes and progress on standard error.
#pragma once

#include <string>
#include <string_view>

namespace puli {

enum class Style { plain, bold, dim, red, green, yellow, blue, inverse };

/// Applies styles only where they are wanted.
class Painter {
 public:
  Painter() = default;
  explicit Painter(bool colour) : colour_(colour) {}
  /// Colour only on a terminal, and never under NO_COLOR.
  static Painter for_standard_output();

  std::string operator()(Style style, std::string_view text) const;

 private:
  bool colour_ = false;
};

/// Writes "puli: `text`" as a line of standard error.
void print_error(std::string_view text);
void print_note(std::string_view text);

/// Replaces the progress line, where standard error is a terminal. Any thread may call it.
void show_progress(std::string_view text);
void clear_progress();

}  // namespace puli
