#include "document/page_data.hpp"

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "document/messages.hpp"

namespace puli::document {
namespace {

using Json = nlohmann::json;

/// Of a graph's nodes and edges.
constexpr std::size_t kWidestLabel = 24;

Json json(const std::string& text) { return visible(text); }

Json json(const Point& point) { return {point.row, point.column}; }

Json json(const Look& look) {
  constexpr std::array kShapes{"none", "text", "card", "domino", "rule", "step", "jump", "cursor"};
  Json object{{"shape", kShapes.at(static_cast<std::size_t>(look.shape))},
              {"text", json(look.text)},
              {"tone", name_of(look.tone)}};
  if (!look.note.empty()) object["note"] = json(look.note);
  if (look.shade > 0) object["shade"] = std::round(look.shade * 1000) / 1000;
  if (look.is_start) object["isStart"] = true;
  if (look.is_goal) object["isGoal"] = true;
  return object;
}

Json json(const Piece& piece) {
  return {{"at", json(piece.at)},
          {"look", json(piece.look)},
          {"span", piece.span},
          {"name", json(piece.name)}};
}

Json json(const Arrow& arrow) {
  return {{"from", json(arrow.from)},
          {"to", json(arrow.to)},
          {"jump", arrow.jump},
          {"tone", name_of(arrow.tone)}};
}

Json json(const Frame::Change& change) {
  return {{"piece", change.piece}, {"look", json(change.look)}};
}

Json json(const Picture::Meaning& meaning) {
  return {{"look", json(meaning.look)}, {"text", json(meaning.text)}};
}

Json json(const Walkthrough::Step& step) {
  Json values = Json::array();
  for (const auto& [name, value] : step.values)
    values.push_back(Json::array({json(name), json(value)}));
  return {{"line", step.line}, {"caption", json(step.caption)}, {"values", values}};
}

Json json(const Graph::Edge& edge) {
  return {{"from", edge.from},
          {"to", edge.to},
          {"label", clipped(visible(edge.label), kWidestLabel)},
          {"isMarked", edge.is_marked}};
}

Json json(const Plot::Dot& dot) { return {dot.x, dot.y}; }

Json json(const Frame& frame);
Json json(const Film& film);

template <class Item>
Json list(const std::vector<Item>& items) {
  Json array = Json::array();
  for (const Item& item : items) array.push_back(json(item));
  return array;
}

Json json(const Frame& frame) {
  Json object{{"caption", json(frame.caption)},
              {"changes", list(frame.changes)},
              {"arrows", list(frame.arrows)}};
  if (frame.cursor) object["cursor"] = json(*frame.cursor);
  return object;
}

Json json(const Film& film) { return {{"label", json(film.label)}, {"frames", list(film.frames)}}; }

/// A "<" could end the script element.
std::string script_text(const Json& data) { return replace_all(data.dump(), "<", "\\u003c"); }

}  // namespace

std::string_view name_of(Tone tone) {
  constexpr std::array kNames{"plain", "faint", "focus", "good", "bad"};
  return kNames.at(static_cast<std::size_t>(tone));
}

std::string picture_json(const Picture& picture) {
  return script_text({{"pieces", list(picture.pieces)},
                      {"films", list(picture.films)},
                      {"legend", list(picture.legend)},
                      {"opensAtEnd", picture.opens_at_end},
                      {"numbered", picture.numbered},
                      {"firstNumber", picture.first_number},
                      {"hasLists", picture.has_lists}});
}

std::string overview_json(const Overview& overview) {
  return script_text({{"rows", list(overview.rows)},
                      {"blank", json(overview.blank)},
                      {"shaded", json(overview.shaded)},
                      {"marked", json(overview.marked)}});
}

std::string graph_json(const Graph& graph) {
  Json nodes = Json::array();
  for (const std::string& name : graph.nodes) {
    nodes.push_back({{"name", clipped(visible(name), kWidestLabel / 2)},
                     {"isStart", !name.empty() && name == graph.start},
                     {"isGoal", !name.empty() && name == graph.goal}});
  }
  return script_text({{"nodes", nodes},
                      {"edges", list(graph.edges)},
                      {"isDirected", graph.is_directed},
                      {"labelsMean", json(graph.labels_mean)},
                      {"marksMean", json(graph.marks_mean)},
                      {"leftOut", json(graph.left_out)}});
}

std::string plot_json(const Plot& plot) {
  return script_text({{"xTitle", json(plot.x_title)},
                      {"yTitle", json(plot.y_title)},
                      {"measured", list(plot.measured)},
                      {"predicted", json(plot.predicted)},
                      {"limit", plot.limit}});
}

std::string walkthrough_json(const Walkthrough& walkthrough) {
  return script_text({{"lines", list(walkthrough.lines)}, {"steps", list(walkthrough.steps)}});
}

std::string words_json() {
  return script_text({{"play", json(msg::play())},
                      {"pause", json(msg::pause())},
                      {"back", json(msg::step_back())},
                      {"next", json(msg::step_on())},
                      {"step", json(msg::slider())},
                      {"show", json(msg::pick_film())},
                      {"hint", json(msg::keyboard_hint())},
                      {"theme", json(msg::switch_theme())},
                      {"folded", json(msg::folded())},
                      {"node", json(msg::legend_node())},
                      {"edge", json(msg::legend_edge())},
                      {"start", json(msg::legend_start())},
                      {"goal", json(msg::legend_goal())},
                      {"crowded", json(msg::crowded_edges())},
                      {"measured", json(msg::legend_measured())},
                      {"predicted", json(msg::legend_predicted())},
                      {"limit", json(msg::legend_limit())},
                      {"logarithmic", json(msg::logarithmic())},
                      {"shown", json(msg::entries_shown("{shown}", "{all}"))}});
}

}  // namespace puli::document
