// A picture as data: pieces on a grid, and the frames in which they change.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace puli::document {

/// Each has a mark of its own in both renderers, so that none depends on colour.
enum class Tone { plain, faint, focus, good, bad };

enum class Shape {
  none,  ///< Not drawn in this frame.
  text,
  card,
  domino,  ///< Two columns wide; its text is the two digits on its halves.
  rule,
  // These stand only in legends.
  step,
  jump,
  cursor,
};

/// The part of a piece that a frame may change.
struct Look {
  Shape shape = Shape::none;
  std::string text = {};
  Tone tone = Tone::plain;
  /// A few characters beside the text.
  std::string note = {};
  /// Above 0 and up to 1 for a shaded piece. The note must say the same.
  double shade = 0;
  /// A page flags it. A terminal has no room to.
  bool is_start = false;
  bool is_goal = false;
};

struct Point {
  int row = 0;
  int column = 0;
};

struct Piece {
  Point at;
  Look look;
  int span = 1;
  /// How the text refers to it, such as "#7".
  std::string name = {};
};

/// Along one row or one column.
struct Arrow {
  Point from;
  Point to;
  bool jump = false;
  Tone tone = Tone::focus;
};

struct Frame {
  struct Change {
    std::size_t piece;
    Look look;
  };
  std::string caption = {};
  /// These last for the rest of the film; arrows and the cursor do not.
  std::vector<Change> changes = {};
  std::vector<Arrow> arrows = {};
  std::optional<Point> cursor = {};
  /// A terminal plays nothing. It prints the frames that have this caption, side by side.
  std::optional<std::string> still = {};
};

/// At least one frame. Every film starts from the pieces as the picture lists them.
struct Film {
  std::string label = {};
  std::vector<Frame> frames = {};
};

/// The page plays the film that the reader picks, or, where each is a single frame, sets them side
/// by side. A terminal has room for 20 columns of one-character pieces, or 16 of two.
struct Picture {
  struct Meaning {
    Look look;
    std::string text;
  };
  std::vector<Piece> pieces = {};
  std::vector<Film> films = {};
  std::vector<Meaning> legend = {};
  /// For a film whose last frame says the most.
  bool opens_at_end = false;
  /// Whether the page numbers the rows and columns, and from what.
  bool numbered = false;
  int first_number = 0;
  /// Its rows are lists, which a narrow page may wrap, and not a map. The piece in column 0 heads a
  /// list, and a row without one goes on with the list above. It then has no arrows.
  bool has_lists = false;

  /// Returns the piece's index.
  std::size_t add(Piece piece) {
    pieces.push_back(std::move(piece));
    return pieces.size() - 1;
  }
};

/// Something too large for a picture, seen from afar.
struct Overview {
  static constexpr int kMostRows = 32;
  static constexpr int kMostColumns = 64;
  static constexpr char kBlank = ' ';
  static constexpr char kMarked = '#';

  /// Of one length. A patch is kBlank, kMarked, or a shade from '0' to '9'.
  std::vector<std::string> rows;
  /// What blank, shaded and marked patches mean.
  std::string blank;
  std::string shaded;
  std::string marked;
};

}  // namespace puli::document
