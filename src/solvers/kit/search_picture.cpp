// A search as a film: on the problem's own map, or as rows of boxes by cost.
#include <algorithm>
#include <map>
#include <numeric>

#include "base/display.hpp"
#include "solvers/kit/explain_messages.hpp"
#include "solvers/kit/search_section.hpp"

namespace puli {
namespace {

using document::Look;
using document::Picture;
using document::Point;
using document::Tone;

constexpr std::size_t kMostFrames = 800;
constexpr std::size_t kMostRows = 20;
constexpr std::size_t kRowColumns = 12;
/// The characters of a terminal that a column has room for.
constexpr std::size_t kColumnWidth = 6;
constexpr std::size_t kLongestLabel = kRowColumns * kColumnWidth - 3;
constexpr double kExpandedShade = 0.3;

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
    const auto piece = std::ranges::find_if(picture.pieces, [&](const document::Piece& one) {
      return at && one.at.row == at->row && at->column >= one.at.column &&
             at->column < one.at.column + one.span;
    });
    if (piece == picture.pieces.end() || targets.size() == kMostFrames) break;
    targets.push_back({static_cast<std::size_t>(piece - picture.pieces.begin()), *at});
  }
  return targets;
}

using BoxesByCost = std::map<std::int64_t, std::vector<std::size_t>>;

/// The columns of a box that holds any of the first labels, with its brackets and a gap.
std::size_t span_for(const Trace& trace) {
  std::size_t longest = 0;
  for (std::size_t i = 0; i < std::min(trace.steps().size(), kMostFrames); ++i)
    longest = std::max(longest, width_of(trace.steps()[i].spot.label));
  std::size_t span = 1;
  while (span * kColumnWidth < std::min(longest, kLongestLabel) + 3 || kRowColumns % span != 0)
    ++span;
  return span;
}

void arrange(const BoxesByCost& by_cost, std::size_t span, Picture& picture) {
  int row = 0;
  for (const auto& [cost, boxes] : by_cost) {
    picture.add({{row, 0}, {document::Shape::text, std::to_string(cost), Tone::faint}});
    std::size_t used = 0;
    for (const std::size_t index : boxes) {
      document::Piece& box = picture.pieces[index];
      box.at = {row + static_cast<int>(used / kRowColumns),
                1 + static_cast<int>(used % kRowColumns)};
      box.span = static_cast<int>(span);
      used += span;
    }
    row += static_cast<int>((used + kRowColumns - 1) / kRowColumns);
  }
}

/// A method that remembers nothing gets a new box each time that it works on a state.
std::vector<Target> lay_in_boxes(const Trace& trace, Picture& picture) {
  struct Box {
    std::size_t piece;
    bool waiting;
  };
  std::map<std::string_view, Box> latest;
  BoxesByCost by_cost;
  const std::size_t span = span_for(trace);
  std::size_t rows = 0;
  std::vector<Target> targets;
  for (const auto& [event, cost, spot] : trace.steps()) {
    if (targets.size() == kMostFrames) break;
    auto box = latest.find(spot.label);
    const bool is_known = box != latest.end() && event != Trace::kDiscover &&
                          (event == Trace::kRevisit || box->second.waiting ||
                           (event == Trace::kCut && box->second.piece == targets.back().piece));
    if (!is_known) {
      const bool starts_row =
          !by_cost.contains(cost) || by_cost[cost].size() * span % kRowColumns == 0;
      if (starts_row && ++rows > kMostRows) break;
      const std::size_t piece =
          picture.add({{}, {document::Shape::none, clipped(spot.label, kLongestLabel)}});
      box = latest.insert_or_assign(spot.label, Box{piece, true}).first;
      by_cost[cost].push_back(box->second.piece);
    }
    if (event == Trace::kExpand || event == Trace::kCut) box->second.waiting = false;
    targets.push_back({box->second.piece, {}});
  }

  arrange(by_cost, span, picture);
  for (Target& target : targets) target.at = picture.pieces[target.piece].at;
  return targets;
}

std::vector<Picture::Meaning> legend_for(const Trace::Totals& drawn) {
  std::vector<Picture::Meaning> legend{
      {{document::Shape::card, "", Tone::plain, "", kExpandedShade}, msg::legend_expanded()}};
  if (drawn[Trace::kDiscover] > 0) {
    legend.push_back({{document::Shape::card, "", Tone::focus}, msg::legend_waiting()});
  }
  if (drawn[Trace::kRevisit] > 0) {
    legend.push_back({Look{document::Shape::card, "", Tone::plain, "+2"}, msg::legend_met_again()});
  }
  if (drawn[Trace::kCut] > 0)
    legend.push_back({{document::Shape::card, "", Tone::bad}, msg::legend_cut()});
  return legend;
}

}  // namespace

Picture search_picture(const SearchGuide& guide, const Trace& trace) {
  Picture picture{.opens_at_end = true};
  const bool on_map = !guide.map.empty();
  picture.has_lists = !on_map;
  const std::vector<Target> targets =
      on_map ? lay_on_map(guide, trace, picture) : lay_in_boxes(trace, picture);

  std::vector<document::Piece> now = picture.pieces;
  std::vector<int> revisits(now.size());
  Trace::Totals drawn{};
  std::vector<document::Frame> frames{{msg::search_start()}};
  std::ptrdiff_t most_waiting = 0;
  std::size_t widest = 0;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const auto& [event, cost, spot] = trace.steps()[i];
    const auto [piece, at] = targets[i];
    Look& look = now[piece].look;
    if (!on_map) look.shape = document::Shape::card;
    if (event != Trace::kRevisit) {
      look.tone = event == Trace::kDiscover ? Tone::focus
                  : event == Trace::kCut    ? Tone::bad
                                            : Tone::plain;
    } else {
      look.note = '+' + std::to_string(++revisits[piece]);
    }
    look.shade = look.tone == Tone::plain ? kExpandedShade : 0;
    ++drawn[event];
    frames.push_back(
        {msg::search_frame(event_name(event), clipped(spot.label, 100), guide.cost, cost),
         {{piece, look}},
         {},
         at});
    const auto waiting = std::ranges::count(
        now, Tone::focus, [](const document::Piece& one) { return one.look.tone; });
    if (waiting <= most_waiting) continue;
    most_waiting = waiting;
    widest = i + 1;
  }
  if (on_map && most_waiting > 1) frames[widest].still = msg::search_widest(widest);
  const Trace::Totals totals = totals_of(trace);
  // Events that were counted in bulk are no steps, so the totals serve only where steps were lost.
  const std::uint64_t steps = trace.steps().size() < Trace::kMostSteps
                                  ? trace.steps().size()
                                  : std::accumulate(totals.begin(), totals.end(), std::uint64_t{0});
  const std::string ending = msg::search_drawn(grouped(targets.size()), grouped(steps));
  frames.back().caption += "  " + ending;
  frames.back().still = ending;
  frames.back().cursor.reset();
  picture.films.push_back({"", std::move(frames)});
  picture.legend = legend_for(drawn);
  if (on_map)
    picture.legend.push_back({{now.front().look.shape, "", Tone::faint}, msg::legend_unseen()});
  return picture;
}

}  // namespace puli
