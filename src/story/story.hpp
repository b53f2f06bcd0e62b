// An explanation as neutral data, for terminal.hpp and page.hpp to draw. Any text may come from an
// input or a program: the renderers make it harmless.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "story/picture.hpp"

namespace puli::story {

struct Paragraph {
  std::string text;
  Tone tone = Tone::plain;
};

/// Preformatted text of any size. The renderers show its start and say what they left out.
struct Listing {
  std::string label;
  std::string text;
};

struct Cell {
  Cell(std::string text = {}, Tone tone = Tone::plain, std::optional<double> bar = {})
      : text(std::move(text)), tone(tone), bar(bar) {}

  std::string text;
  Tone tone;
  /// From 0 to 1: the length of a bar beside the text.
  std::optional<double> bar;
};

/// A terminal leaves out the middle of a long one, but no row that has a bad cell.
struct Table {
  enum Align { kLeft, kRight };
  struct Column {
    std::string heading;
    Align align = kLeft;
  };
  std::vector<Column> columns;
  /// A row may lack its last cells.
  std::vector<std::vector<Cell>> rows = {};
};

using Block = std::variant<Paragraph, Listing, Table, Picture, Overview>;
using Blocks = std::vector<Block>;

struct Section {
  std::string heading;
  Blocks blocks;
};

struct Story {
  /// Without one, a terminal sets the story tight, as part of another report.
  std::string title;
  std::vector<Section> sections;
};

}  // namespace puli::story
