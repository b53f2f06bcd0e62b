// An explanation as neutral data, for terminal.hpp and page.hpp to draw. Any text may come from an
// input or a program: the renderers make it harmless.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "document/picture.hpp"

namespace puli::document {

struct Paragraph {
  std::string text;
  Tone tone = Tone::plain;
};

/// Preformatted text of any size. The renderers show its start and say what they left out.
struct Listing {
  std::string label;
  std::string text;
  /// A page sets it beside its neighbours, if there is room.
  bool is_abreast = false;
  /// An input or an output, in which every blank counts. A page lets them be seen.
  bool is_exact = false;
  /// What a page says in its place, until the reader asks for the text.
  std::string summary = {};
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

/// Measurements on logarithmic axes. Like a walkthrough, only a page shows it.
struct Plot {
  struct Dot {
    double x;
    double y;
  };
  std::string x_title;
  std::string y_title;
  /// At least one, by rising x.
  std::vector<Dot> measured;
  Dot predicted;
  double limit;
};

/// A program's run, to step through.
struct Walkthrough {
  struct Step {
    /// From 1.
    int line;
    std::string caption;
    std::vector<std::pair<std::string, std::string>> values;
  };
  std::vector<std::string> lines;
  /// At least one.
  std::vector<Step> steps;
};

/// Only a page shows it.
struct Graph {
  struct Edge {
    std::size_t from;
    std::size_t to;
    std::string label;
    bool is_marked = false;
  };
  /// At least one.
  std::vector<std::string> nodes = {};
  std::vector<Edge> edges = {};
  bool is_directed = false;
  /// The nodes of these names, if there are any, are flagged.
  std::string start = {};
  std::string goal = {};
  /// For the legend: what the edges' labels and the marked edges mean, and what is not drawn.
  std::string labels_mean = {};
  std::string marks_mean = {};
  std::string left_out = {};
};

using Block = std::variant<Paragraph, Listing, Table, Picture, Overview, Plot, Walkthrough, Graph>;
using Blocks = std::vector<Block>;

struct Section {
  std::string heading;
  Blocks blocks;
};

struct Document {
  /// Without one, a terminal sets the document tight, as part of another report.
  std::string title;
  std::vector<Section> sections;
};

}  // namespace puli::document
