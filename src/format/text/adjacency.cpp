// A line for each vertex, with a list of other vertices: "2 5 17", "10 1 2 -1". A vertex goes with
// its line and with every mention of it.
#include <algorithm>

#include "format/text/cuts.hpp"

namespace puli::format::text {
namespace {

struct Lists {
  Place count;
  Range lines;
  /// The tokens before a list. The last of them is its length, unless it has an end mark.
  std::size_t lead;
  bool has_end_mark;
  /// The first name: 0 or 1.
  std::int64_t base = 1;
  /// Whether a line starts with its own vertex's name.
  bool names_itself = false;

  [[nodiscard]] Range names(const Document& document, std::size_t line) const {
    return {lead, document.width(line) - (has_end_mark ? 1 : 0)};
  }
};

/// `lists` with its base, if every line is written as it says. O(size of the lines).
std::optional<Lists> confirmed(const Document& document, Lists lists) {
  std::int64_t lowest = INT64_MAX;
  std::int64_t highest = -1;
  bool is_ragged = false;
  for (std::size_t line = lists.lines.begin; line < lists.lines.end; ++line) {
    const std::size_t width = document.width(line);
    if (width < lists.lead + (lists.has_end_mark ? 1 : 0)) return std::nullopt;
    const Range names = lists.names(document, line);
    const bool is_delimited =
        lists.has_end_mark
            ? document.number({line, names.end}).value_or(1) <= 0
            : document.number({line, lists.lead - 1}) == static_cast<std::int64_t>(names.size());
    if (!is_delimited) return std::nullopt;
    for (std::size_t token = names.begin; token < names.end; ++token) {
      lowest = std::min(lowest, document.number({line, token}).value_or(-1));
      highest = std::max(highest, document.number({line, token}).value_or(-1));
    }
    is_ragged |= width != document.width(lists.lines.begin);
  }
  lists.base = lowest == 0 ? 0 : 1;
  const auto size = static_cast<std::int64_t>(lists.lines.size());
  if (!is_ragged || lowest < 0 || highest >= size + lists.base) return std::nullopt;
  lists.names_itself = lists.lead > (lists.has_end_mark ? 0 : 1);
  for (std::int64_t vertex = 0; vertex < size; ++vertex)
    lists.names_itself &= document.number({lists.lines.begin + vertex, 0}) == vertex + lists.base;
  return lists;
}

Document without_vertices(const Document& document, const Lists& lists, Range vertices) {
  const auto gone = static_cast<std::int64_t>(vertices.size());
  Document smaller = document;
  for (std::size_t line = lists.lines.begin; line < lists.lines.end; ++line) {
    const Range names = lists.names(document, line);
    Line& tokens = smaller.lines[line];
    std::size_t kept = names.begin;
    for (std::size_t token = names.begin; token < names.end; ++token) {
      const std::int64_t name = *document.number({line, token});
      const auto vertex = static_cast<std::size_t>(name - lists.base);
      if (!vertices.holds(vertex))
        tokens[kept++] = std::to_string(vertex < vertices.begin ? name : name - gone);
    }
    erase_range(tokens, {kept, names.end});
    if (!lists.has_end_mark) tokens[lists.lead - 1] = std::to_string(kept - names.begin);
    if (lists.names_itself && line - lists.lines.begin >= vertices.end)
      smaller.adjust({line, 0}, -gone);
  }
  smaller.adjust(lists.count, -gone);
  erase_range(smaller.lines,
              {lists.lines.begin + vertices.begin, lists.lines.begin + vertices.end});
  return smaller;
}

}  // namespace

std::optional<Cut> adjacency_cut(const Document& document, const Dimension& vertices) {
  const Range lines{vertices.count.line + 1, vertices.count.line + 1 + vertices.value};
  if (lines.end > vertices.scope.end) return std::nullopt;
  for (const auto& [lead, has_end_mark] :
       {std::pair<std::size_t, bool>{1, false}, {2, false}, {0, true}, {1, true}}) {
    if (const auto lists = confirmed(document, {vertices.count, lines, lead, has_end_mark})) {
      return Cut{lines.size(), [&document, lists](Range items) {
                   return without_vertices(document, *lists, items);
                 }};
    }
  }
  return std::nullopt;
}

}  // namespace puli::format::text
