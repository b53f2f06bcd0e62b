#include "problems/catalogue/entry_witness.hpp"

#include <nlohmann/json.hpp>

#include "catalogue/kit/lists.hpp"
#include "problems/messages.hpp"
#include "problems/parts/input_picture.hpp"

namespace puli::problems {
namespace {

using catalogue::Cell;
using Drawing = catalogue::Witness::Drawing;

/// "first", "last", or the text of a cell.
bool is_called(const std::string& name, const document::Piece& piece,
               const document::Picture& picture) {
  return name == "first"  ? &piece == &picture.pieces.front()
         : name == "last" ? &piece == &picture.pieces.back()
                          : !name.empty() && piece.look.text == name;
}

/// Those that the key names, or else the ends of the paths.
void flag_ends(const Drawing& drawing, const PictureKey& key, document::Picture& picture) {
  const bool is_named = !key.start.empty();
  bool has_start = false;
  bool has_goal = false;
  for (document::Piece& piece : picture.pieces) {
    document::Look& look = piece.look;
    look.is_start = is_called(key.start, piece, picture);
    look.is_goal = is_called(key.goal, piece, picture);
    for (const catalogue::Cells& path : drawing.paths) {
      if (is_named || path.empty()) continue;
      look.is_start |= path.front() == Cell{piece.at.row, piece.at.column};
      look.is_goal |= path.back() == Cell{piece.at.row, piece.at.column};
    }
    has_start |= look.is_start;
    has_goal |= look.is_goal;
  }
  constexpr auto kCard = document::Shape::card;
  if (has_start)
    picture.legend.push_back({{.shape = kCard, .is_start = true}, msg::legend_start()});
  if (has_goal) {
    picture.legend.push_back(
        {{.shape = kCard, .is_goal = true}, is_named ? msg::legend_goal() : msg::legend_end()});
  }
}

void add_marks(const Drawing& drawing, const PictureKey& key, document::Picture& picture) {
  std::map<Cell, std::string> marks = drawing.marks;
  document::Frame& frame = picture.films.front().frames.front();
  for (const catalogue::Cells& path : drawing.paths) {
    for (std::size_t step = 0; step < path.size(); ++step) {
      marks.try_emplace(path[step]);
      if (step == 0) continue;
      const auto [from, to] = std::pair(path[step - 1], path[step]);
      const bool is_jump = std::abs(from.row - to.row) + std::abs(from.column - to.column) > 1;
      if ((from.row == to.row) != (from.column == to.column))
        frame.arrows.push_back({{from.row, from.column}, {to.row, to.column}, is_jump});
    }
  }
  std::string first_note;
  for (document::Piece& piece : picture.pieces) {
    const auto mark = marks.find({piece.at.row, piece.at.column});
    if (mark == marks.end()) continue;
    piece.look.tone = document::Tone::focus;
    piece.look.note = mark->second;
    if (first_note.empty()) first_note = mark->second;
  }
  if (!marks.empty()) {
    picture.legend.push_back(
        {{document::Shape::card, "", document::Tone::focus},
         key.marked.text(drawing.paths.empty() ? msg::part_of_answer() : msg::legend_on_path())});
  }
  if (!first_note.empty() && !key.notes.texts.empty()) {
    picture.legend.push_back(
        {{document::Shape::text, "", document::Tone::plain, first_note}, key.notes.text()});
  }
}

/// Boards of one size, which were drawn side by side with a blank column between them, each as a
/// film of its own. They then stand side by side only where there is room.
void set_boards_apart(const std::string& caption, document::Picture& picture) {
  const std::vector<document::Piece> all = std::exchange(picture.pieces, {});
  const auto gap = std::ranges::find_if(all, [](const auto& one) { return one.look.text == " "; });
  const int width = gap == all.end() ? all.back().at.column + 1 : gap->at.column;
  picture.films.clear();
  for (const document::Piece& piece : all) {
    const auto [board, column] = std::div(piece.at.column, width + 1);
    if (column == width) continue;
    if (board == 0) picture.add({piece.at, {}});
    if (board == std::ssize(picture.films)) {
      const std::string name = formatted(caption, board + 1);
      picture.films.push_back({"", {{.caption = name, .still = name}}});
    }
    picture.films[board].frames.front().changes.push_back(
        {static_cast<std::size_t>(piece.at.row * width + column), piece.look});
  }
}

std::optional<document::Block> marked_board(const Drawing& drawing, const PictureKey& key) {
  CellMeanings meanings;
  for (const auto& [sign, meaning] : key.cells) meanings.emplace_back(sign, meaning.text());
  std::optional<document::Picture> picture = picture_of_grid(drawing.cells, meanings);
  if (!picture) return std::nullopt;
  picture->numbered = key.first_number.has_value();
  picture->first_number = key.first_number.value_or(0);
  picture->films.front().frames.front().still = "";
  add_marks(drawing, key, *picture);
  flag_ends(drawing, key, *picture);
  if (!key.boards.texts.empty()) set_boards_apart(key.boards.text(), *picture);
  return picture;
}

/// A number, or the name of a parameter.
Json value_named(const std::string& word, const Json& arguments) {
  return arguments.contains(word) ? arguments.at(word) : parse_json(word).value_or(Json());
}

/// The key gives a list of them, or the first and their count. A list counts as its length.
Words nodes_named(const Words& words, const Json& arguments) {
  Words names;
  if (words.empty()) return names;
  const Json last = value_named(words.back(), arguments);
  const std::size_t count = last.is_array() ? last.size() : last.get<std::size_t>();
  for (std::size_t i = 0; i < count; ++i) {
    names.push_back(words.size() == 1 ? as_text(last.at(i))
                                      : std::to_string(to_integer(words.front()).value() + i));
  }
  return names;
}

std::optional<document::Block> marked_graph(const Drawing& drawing, const PictureKey& key,
                                            const Json& arguments) {
  const auto texts_of_edge = [](const catalogue::Ints& edge) {
    return catalogue::mapped(edge, [](int number) { return std::to_string(number); });
  };
  std::optional<document::Graph> graph =
      graph_of_edges(catalogue::mapped(drawing.edges, texts_of_edge), drawing.is_directed,
                     nodes_named(key.nodes, arguments));
  if (!graph) return std::nullopt;
  // Of several edges between two nodes, a route takes the lightest.
  for (const auto& [from, to] : drawing.marked_edges) {
    std::optional<std::size_t> best;
    for (std::size_t place = 0; place < drawing.edges.size(); ++place) {
      const catalogue::Ints& edge = drawing.edges[place];
      const bool is_it = (edge[0] == from && edge[1] == to) ||
                         (!drawing.is_directed && edge[0] == to && edge[1] == from);
      if (is_it && (!best || (edge.size() > 2 && edge[2] < drawing.edges[*best][2]))) best = place;
    }
    if (best) graph->edges[*best].is_marked = true;
  }
  graph->start = as_text(value_named(key.start, arguments));
  graph->goal = as_text(value_named(key.goal, arguments));
  graph->labels_mean = key.notes.text(graph->labels_mean);
  graph->marks_mean = key.marked.text(msg::edge_of_answer());
  return graph;
}

}  // namespace

std::optional<judge::Witness> as_shown(const catalogue::Witness& how, const PictureKey& key,
                                       const Json& arguments) {
  if (how.lines().empty()) return std::nullopt;
  const Drawing& drawing = how.drawing();
  judge::Witness witness{how.lines()};
  if (how.is_cut()) {
    witness.lines.back() = "…";
  } else {
    witness.picture =
        drawing.cells.empty() ? marked_graph(drawing, key, arguments) : marked_board(drawing, key);
  }
  return witness;
}

}  // namespace puli::problems
