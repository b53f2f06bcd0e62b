// A search as a film: on the problem's own map, or as rows of boxes by cost.
#include <algorithm>
#include <map>
#include <numeric>

#include "base/display.hpp"
#include "problem/explain_messages.hpp"
#include "problem/search_story.hpp"

namespace puli {
namespace {

using story::Look;
using story::Picture;
using story::Point;
using story::Shape;
using story::Tone;

constexpr std::size_t kMostFrames = 800;
constexpr std::size_t kMostBoxes = 120;
constexpr std::size_t kMostCosts = 18;
constexpr int kBoxesInRow = 12;

/// Where one of the first steps is drawn.
struct Target {
  std::size_t piece;
  Point at;
};

/// Ends at the first step that leaves the map.
std::vector<Target> lay_on_map(const SearchGuide& guide, const Trace& trace, Picture& picture) {
  picture.pieces = guide.map;
  std::vector<Target> targets;
  for (const Trace::Step& step : trace.steps()) {
    const std::optional<Point> at = guide.locate(step.spot.place);
    const auto piece = std::ranges::find_if(picture.pieces, [&](const story::Piece& one) {
      return at && one.at.row == at->row && at->column >= one.at.column &&
             at->column < one.at.column + one.span;
    });
    if (piece == picture.pieces.end() || targets.size() == kMostFrames) break;
    targets.push_back({static_cast<std::size_t>(piece - picture.pieces.begin()), *at});
  }
  return targets;
}

/// A method that remembers nothing gets a new box each time that it works on a state.
std::vector<Target> lay_in_boxes(const Trace& trace, Picture& picture) {
  struct Box {
    std::size_t piece;
    bool waiting;
  };
  std::map<std::string_view, Box> latest;
  std::map<std::int64_t, std::vector<std::size_t>> by_cost;
  std::vector<Target> targets;
  for (const auto& [event, cost, spot] : trace.steps()) {
    if (targets.size() == kMostFrames) break;
    auto box = latest.find(spot.label);
    const bool is_known = box != latest.end() && event != Trace::kDiscover &&
                          (event == Trace::kRevisit || box->second.waiting ||
                           (event == Trace::kCut && box->second.piece == targets.back().piece));
    if (!is_known) {
      const bool has_row = by_cost.size() < kMostCosts || by_cost.contains(cost);
      if (picture.pieces.size() == kMostBoxes || !has_row) break;
      box = latest.insert_or_assign(spot.label, Box{picture.add({}), true}).first;
      by_cost[cost].push_back(box->second.piece);
    }
    if (event == Trace::kExpand || event == Trace::kCut) box->second.waiting = false;
    targets.push_back({box->second.piece, {}});
  }

  int row = 0;
  for (const auto& [cost, boxes] : by_cost) {
    picture.add({{row, 0}, {Shape::text, std::to_string(cost), Tone::faint}});
    const auto count = static_cast<int>(boxes.size());
    for (int i = 0; i < count; ++i) {
      picture.pieces[boxes[i]].at = {row + i / kBoxesInRow, 1 + i % kBoxesInRow};
    }
    row += (count + kBoxesInRow - 1) / kBoxesInRow;
  }
  for (Target& target : targets) target.at = picture.pieces[target.piece].at;
  return targets;
}

std::vector<Picture::Meaning> legend_for(const Trace::Totals& drawn, bool on_map) {
  std::vector<Picture::Meaning> legend{{{Shape::card}, msg::legend_expanded()}};
  if (drawn[Trace::kDiscover] > 0) {
    legend.push_back({{Shape::card, "", Tone::focus}, msg::legend_waiting()});
  }
  if (drawn[Trace::kRevisit] > 0) {
    legend.push_back({on_map ? Look{Shape::card, "", Tone::plain, "+2"} : Look{Shape::card, "2"},
                      msg::legend_met_again()});
  }
  if (drawn[Trace::kCut] > 0) legend.push_back({{Shape::card, "", Tone::bad}, msg::legend_cut()});
  return legend;
}

}  // namespace

Picture search_picture(const SearchGuide& guide, const Trace& trace) {
  Picture picture{.opens_at_end = true};
  const bool on_map = !guide.map.empty();
  const std::vector<Target> targets =
      on_map ? lay_on_map(guide, trace, picture) : lay_in_boxes(trace, picture);

  std::vector<story::Piece> now = picture.pieces;
  std::vector<int> revisits(now.size());
  Trace::Totals drawn{};
  std::vector<story::Frame> frames{{msg::search_start()}};
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const auto& [event, cost, spot] = trace.steps()[i];
    const auto [piece, at] = targets[i];
    Look& look = now[piece].look;
    if (!on_map) look.shape = Shape::card;
    if (event != Trace::kRevisit) {
      look.tone = event == Trace::kDiscover ? Tone::focus
                  : event == Trace::kCut    ? Tone::bad
                                            : Tone::plain;
    } else if (on_map) {
      look.note = '+' + std::to_string(++revisits[piece]);
    } else {
      look.text = std::to_string(++revisits[piece]);
    }
    look.shade = look.tone == Tone::plain ? 0.3 : 0;
    ++drawn[event];
    frames.push_back(
        {msg::search_frame(event_name(event), clipped(spot.label, 100), guide.cost, cost),
         {{piece, look}},
         {},
         at});
  }
  const Trace::Totals totals = totals_of(trace);
  const std::string ending =
      msg::search_drawn(grouped(targets.size()),
                        grouped(std::accumulate(totals.begin(), totals.end(), std::uint64_t{0})));
  frames.push_back({.caption = ending, .still = ending});
  picture.films.push_back({"", std::move(frames)});
  picture.legend = legend_for(drawn, on_map);
  return picture;
}

}  // namespace puli
