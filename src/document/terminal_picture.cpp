// The stills of a picture in a terminal. Brackets stand for tones.
#include <algorithm>
#include <array>

#include "base/display.hpp"
#include "document/lines.hpp"
#include "document/messages.hpp"

namespace puli::document {
namespace {

constexpr int kScreen = kScreenWidth;
constexpr int kGap = 2;
constexpr int kNarrowestStill = 17;
constexpr std::size_t kMostPictureLines = 70;

int columns_of(const std::string& text) { return static_cast<int>(width_of(text)); }

/// The pieces as one frame shows them.
struct Still {
  std::vector<Piece> pieces;
  const Frame* frame;
};

std::vector<Still> stills_of(const Picture& picture) {
  std::vector<Still> stills;
  for (const Film& film : picture.films) {
    std::vector<Piece> pieces = picture.pieces;
    for (const Frame& frame : film.frames) {
      for (const auto& change : frame.changes) pieces.at(change.piece).look = change.look;
      if (!frame.still) continue;
      stills.push_back({pieces, &frame});
      std::erase_if(stills.back().pieces,
                    [](const Piece& piece) { return piece.look.shape == Shape::none; });
    }
  }
  return stills;
}

/// Empty for a look that has none.
std::string_view brackets_of(const Look& look) {
  if (look.tone == Tone::plain && look.shape == Shape::text) return "";
  constexpr std::array<std::string_view, 5> kBrackets{"[]", "", "<>", "{}", "!!"};
  return kBrackets.at(static_cast<std::size_t>(look.tone));
}

/// Where the grid falls on the screen. Each column starts with a blank, for arrowheads.
struct Grid {
  explicit Grid(const std::vector<Still>& stills) {
    bool notes = false;
    bool upright_arrows = false;
    for (const Still& still : stills) {
      for (const Piece& piece : still.pieces) {
        rows = std::max(rows, piece.at.row + 1);
        columns = std::max(columns, piece.at.column + piece.span);
        const int text = columns_of(visible(piece.look.text)) + brackets_of(piece.look).size();
        pitch = std::max(pitch, std::max(text, label_width(piece)) / piece.span + 1);
        names = names || !piece.name.empty();
        notes = notes || !piece.look.note.empty();
      }
      for (const Arrow& arrow : still.frame->arrows) {
        upright_arrows = upright_arrows || arrow.from.row != arrow.to.row;
      }
    }
    label_lines = int{names} + int{notes};
    row_lines = 1 + label_lines + int{upright_arrows && !arrows_pass_labels(stills)};
  }

  [[nodiscard]] int middle(int column) const { return column * pitch + pitch / 2; }
  [[nodiscard]] int width() const { return columns * pitch; }
  [[nodiscard]] int height() const { return (rows - 1) * row_lines + 1 + label_lines; }

  int rows = 1;
  int columns = 1;
  int pitch = 4;
  bool names = false;
  int label_lines = 0;
  int row_lines = 1;

 private:
  static int label_width(const Piece& piece) {
    return std::max(columns_of(visible(piece.name)), columns_of(visible(piece.look.note)));
  }
  /// Whether arrows between rows can share the lines of the labels.
  [[nodiscard]] bool arrows_pass_labels(const std::vector<Still>& stills) const {
    const auto is_narrow = [&](const Piece& piece) {
      return label_width(piece) < (piece.span - 1) * pitch;
    };
    return label_lines > 0 && std::ranges::all_of(stills, [&](const Still& still) {
             return std::ranges::all_of(still.pieces, is_narrow);
           });
  }
};

class Canvas {
 public:
  Canvas(int width, int height) : rows_(height, std::vector<Glyph>(width)) {}

  /// Drops text that does not fit.
  void put(int x, int y, const std::string& text, Tone tone) {
    const int width = columns_of(text);
    if (y >= std::ssize(rows_) || x + width > std::ssize(rows_[y])) return;
    for (int i = 0; i < width; ++i) rows_[y][x + i] = {i == 0 ? text : "", tone};
  }
  void put_centred(int left, int width, int y, std::string_view raw, Tone tone) {
    const std::string text = visible(raw);
    put(left + (width - columns_of(text)) / 2, y, text, tone);
  }

  [[nodiscard]] Lines lines(const Painter& paint) const {
    Lines lines;
    for (const auto& row : rows_) {
      std::string& line = lines.emplace_back();
      for (const Glyph& glyph : row) line += paint(style_of(glyph.tone), glyph.text);
    }
    return lines;
  }

 private:
  struct Glyph {
    std::string text = " ";
    Tone tone = Tone::plain;
  };
  std::vector<std::vector<Glyph>> rows_;
};

void draw_piece(Canvas& canvas, const Grid& grid, const Piece& piece) {
  const Look& look = piece.look;
  const int left = piece.at.column * grid.pitch + 1;
  const int width = piece.span * grid.pitch - 1;
  const int y = piece.at.row * grid.row_lines;
  if (look.shape == Shape::rule) {
    for (int x = left; x < left + width; ++x) canvas.put(x, y, "─", look.tone);
    return;
  }
  if (const std::string_view brackets = brackets_of(look); !brackets.empty()) {
    canvas.put(left, y, {brackets.front()}, look.tone);
    canvas.put(left + width - 1, y, {brackets.back()}, look.tone);
  }
  if (look.shape == Shape::domino) {
    canvas.put(grid.middle(piece.at.column), y, {look.text.at(0)}, look.tone);
    canvas.put(left + width / 2, y, "|", look.tone);
    canvas.put(grid.middle(piece.at.column + 1), y, {look.text.at(1)}, look.tone);
  } else {
    canvas.put_centred(left, width, y, look.text, look.tone);
  }
  canvas.put_centred(left, width, y + 1, piece.name, Tone::faint);
  canvas.put_centred(left, width, y + 1 + int{grid.names}, look.note, Tone::plain);
}

void draw_arrow(Canvas& canvas, const Grid& grid, const Arrow& arrow) {
  const bool level = arrow.from.row == arrow.to.row;
  const int from = level ? arrow.from.column : arrow.from.row;
  const int to = level ? arrow.to.column : arrow.to.row;
  const auto [low, high] = std::minmax(from, to);
  const int first = level ? (low + 1) * grid.pitch : (low + 1) * grid.row_lines - 1;
  const int last = level ? high * grid.pitch : high * grid.row_lines - 1;
  // By direction: back, on, and the shaft.
  constexpr std::array kStep{"↑", "↓", "│", "←", "→", "─"};
  constexpr std::array kJump{"⇑", "⇓", "║", "⇐", "⇒", "═"};
  for (int at = first; at <= last; ++at) {
    const int part = at != (to > from ? last : first) ? 2 : int{to > from};
    canvas.put(level ? at : grid.middle(arrow.from.column),
               level ? arrow.from.row * grid.row_lines : at,
               (arrow.jump ? kJump : kStep).at(part + (level ? 3 : 0)), arrow.tone);
  }
}

/// Every line is `width` columns wide. The caption comes last, so that the grids stay level.
Lines draw_still(const Still& still, const Grid& grid, int width, int caption_width,
                 const Painter& paint) {
  Canvas canvas(width, grid.height());
  for (const Piece& piece : still.pieces) draw_piece(canvas, grid, piece);
  for (const Arrow& arrow : still.frame->arrows) draw_arrow(canvas, grid, arrow);
  // After a move, the last arrowhead shows where the cursor is.
  if (const auto& cursor = still.frame->cursor; cursor && still.frame->arrows.empty()) {
    canvas.put(cursor->column * grid.pitch, cursor->row * grid.row_lines, "@", Tone::focus);
  }
  Lines lines = canvas.lines(paint);
  const std::string caption = signed_text(*still.frame->still, Tone::plain);
  for (const std::string& line : wrapped(caption, caption_width - 1)) {
    lines.push_back(pad_right(' ' + line, width));
  }
  return lines;
}

std::string sample_of(const Look& look) {
  if (look.shape == Shape::step) return "→";
  if (look.shape == Shape::jump) return "═⇒";
  if (look.shape == Shape::cursor) return "@";
  if (!look.note.empty()) return look.note;
  const std::string text = look.shape == Shape::domino ? "1|2"
                           : look.text.empty()         ? "…"
                                                       : look.text;
  const std::string_view brackets = brackets_of(look);
  return brackets.empty() ? text : brackets.front() + text + brackets.back();
}

void add_legend(Lines& lines, const Picture& picture, const Painter& paint) {
  int used = kScreen;
  for (const auto& [look, meaning] : picture.legend) {
    if (look.is_start || look.is_goal) continue;
    const std::string sample = visible(sample_of(look));
    const std::string text = clipped(visible(meaning), kScreen - 2 * kGap - columns_of(sample));
    const int width = kGap + columns_of(sample) + 1 + columns_of(text);
    if (used + width > kScreen) {
      lines.emplace_back();
      used = 0;
    }
    lines.back() += std::string(kGap, ' ') + paint(style_of(look.tone), sample) + ' ' + text;
    used += width;
  }
}

}  // namespace

Lines draw(const Picture& picture, const Painter& paint) {
  const std::vector<Still> stills = stills_of(picture);
  if (stills.empty()) return {};
  const Grid grid(stills);
  const int tightest = std::clamp(grid.width(), kNarrowestStill, kScreen);
  const int abreast = std::clamp<int>(kScreen / (tightest + kGap), 1, stills.size());
  const int indent = tightest < kScreen ? 1 : 0;
  // Captions get the spare room, but the stills stay near enough to compare.
  const int width = std::min((kScreen - indent) / abreast, std::max(tightest + 2 * kGap, 30));
  const int caption_width = abreast == 1 ? kScreen - indent : width - 1;

  Lines lines;
  for (std::size_t first = 0; first < stills.size(); first += abreast) {
    if (first > 1 && lines.size() + grid.height() > kMostPictureLines) {
      lines.push_back("  " + paint(Style::dim, msg::stills_left_out(stills.size() - first)));
      break;
    }
    if (first > 0) lines.emplace_back();
    const std::size_t top = lines.size();
    for (std::size_t i = 0; i < std::min<std::size_t>(abreast, stills.size() - first); ++i) {
      Lines still = draw_still(stills[first + i], grid, width, caption_width, paint);
      const std::size_t height = std::max(still.size(), lines.size() - top);
      still.resize(height, std::string(width, ' '));
      lines.resize(top + height, std::string(indent + i * width, ' '));
      for (std::size_t y = 0; y < height; ++y) lines[top + y] += still[y];
    }
  }
  add_legend(lines, picture, paint);
  return lines;
}

}  // namespace puli::document
