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

/// Each writes a line to standard error: as it is, marked as an error, or marked as a note.
void print_line(std::string_view text);
void print_error(std::string_view text);
void print_note(std::string_view text);

/// Keeps a file that is opened later from taking the number of a closed standard descriptor.
void reserve_standard_descriptors();

/// Replaces the progress line, where standard error is a terminal. Any thread may call it.
void show_progress(std::string_view text);
void clear_progress();

}  // namespace puli
