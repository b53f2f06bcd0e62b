// Vertices, positions and the like are named by number elsewhere in the input. Removing some means
// renaming the rest, and dropping or redirecting whatever named the removed ones.
#include <algorithm>
#include <memory>
#include <numeric>
#include <set>

#include "format/text/cuts.hpp"

namespace puli::format::text {
namespace {

using Kind = Sequence::Kind;

/// Lines whose `columns` hold names. Where `count` is known, lines may be dropped.
struct Table {
  Range lines;
  std::vector<std::size_t> columns;
  std::optional<Place> count;
  /// N - 1 edges, whose number follows from the vertices'.
  bool is_tree = false;
};

struct Naming {
  Place count;
  std::size_t size;
  /// The first name: 0 or 1.
  std::int64_t base = 1;
  std::vector<Table> tables = {};
  /// One item a vertex.
  std::vector<Sequence> sequences = {};
  /// The one of them that names another vertex for each: parents, or successors.
  std::optional<Sequence> parents = std::nullopt;
};

/// What becomes of each vertex: it stays, it is merged into another that stays, or it is dropped.
using Fates = std::vector<std::size_t>;
constexpr std::size_t kDropped = SIZE_MAX;

Fates all_stay(const Naming& naming) {
  Fates fates(naming.size);
  std::iota(fates.begin(), fates.end(), 0);
  return fates;
}

/// Nothing for a number that is no name, such as the -1 that stands for "none".
std::optional<std::size_t> vertex_at(const Document& document, const Naming& naming, Place place) {
  const std::int64_t vertex = *document.number(place) - naming.base;
  const bool is_name = vertex >= 0 && vertex < static_cast<std::int64_t>(naming.size);
  return is_name ? std::optional<std::size_t>(vertex) : std::nullopt;
}

/// With `simple`, edges that merging has made into loops or repeats are dropped too.
Document renumbered(const Document& document, const Naming& naming, const Fates& fates,
                    bool simple) {
  std::vector<std::int64_t> names(naming.size);
  std::int64_t next = naming.base;
  for (std::size_t vertex = 0; vertex < naming.size; ++vertex) {
    next += fates[vertex] == vertex ? 1 : 0;
    names[vertex] = std::max(next - 1, naming.base);  // A dropped one takes its predecessor's.
  }
  Document smaller = document;
  std::vector<bool> dropped(document.lines.size());
  for (const Table& table : naming.tables) {
    std::set<std::pair<std::int64_t, std::int64_t>> edges;
    for (std::size_t line = table.lines.begin; line < table.lines.end; ++line) {
      bool is_void = false;
      std::vector<std::int64_t> ends;
      for (const std::size_t column : table.columns) {
        const std::optional<std::size_t> vertex = vertex_at(document, naming, {line, column});
        if (!vertex) continue;
        is_void |= fates[*vertex] == kDropped;
        ends.push_back(names[fates[*vertex] == kDropped ? *vertex : fates[*vertex]]);
        smaller.at({line, column}) = std::to_string(ends.back());
      }
      if (simple && ends.size() >= 2)
        is_void |= ends[0] == ends[1] || !edges.insert(std::minmax(ends[0], ends[1])).second;
      dropped[line] = is_void && (table.count || table.is_tree);
      if (dropped[line] && table.count) smaller.adjust(*table.count, -1);
    }
  }
  smaller.at(naming.count) = std::to_string(next - naming.base);
  for (std::size_t end = naming.size; end > 0;) {  // From the back, so that indexes stay right.
    std::size_t begin = end;
    while (begin > 0 && fates[begin - 1] != begin - 1) --begin;
    if (begin < end) {
      for (const Sequence& sequence : naming.sequences)
        remove_items(smaller, sequence, {begin, end}, dropped);
    }
    end = begin == end ? end - 1 : begin;
  }
  return without_lines(std::move(smaller), dropped);
}

/// The columns of `lines` in which every number could be a name.
std::vector<std::size_t> naming_columns(const Document& document, Range lines, std::size_t size) {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < document.width(lines.begin); ++column) {
    bool fits = true;
    for (std::size_t line = lines.begin; fits && line < lines.end; ++line) {
      const std::int64_t value = document.number({line, column}).value_or(-2);
      fits = value >= -1 && value <= static_cast<std::int64_t>(size);
    }
    if (fits) columns.push_back(column);
  }
  return columns;
}

/// Whether no two tokens of the sequence's one line are equal.
bool is_permutation(const Document& document, const Sequence& sequence) {
  const Line& line = document.lines[sequence.lines.begin];
  return std::set(line.begin(), line.end()).size() == line.size();
}

/// Which of a table's possible columns are taken for names. Small weights look like names too.
enum class Columns { first_two, all, last_two };

std::optional<Naming> find_naming(const Document& document, const Dimension& vertices,
                                  const std::vector<Dimension>& dimensions, Columns choice) {
  Naming naming{vertices.count, vertices.value};
  std::vector<bool> taken(document.lines.size());
  const auto is_free = [&](Range lines) {
    return std::count(taken.begin() + lines.begin, taken.begin() + lines.end, true) == 0;
  };
  const auto add_table = [&](Table table) {
    std::fill(taken.begin() + table.lines.begin, taken.begin() + table.lines.end, true);
    table.columns = naming_columns(document, table.lines, naming.size);
    std::erase_if(table.columns, [&](std::size_t column) {
      const auto counts_here = [&](const Dimension& other) {
        return other.count == Place{table.lines.begin, column} &&
               (other.count == vertices.count ||
                std::ranges::any_of(other.sequences, &Sequence::certain));
      };
      return table.lines.size() == 1 && !table.count && !table.is_tree &&
             std::ranges::any_of(dimensions, counts_here);
    });
    if (table.columns.size() > 2 && choice != Columns::all && (table.count || table.is_tree)) {
      erase_range(table.columns, choice == Columns::first_two ? Range{2, SIZE_MAX}
                                                              : Range{0, table.columns.size() - 2});
    }
    if (!table.columns.empty()) naming.tables.push_back(table);
  };

  // Longer blocks first, since the start of an edge list also fits a smaller count.
  std::vector<std::pair<const Dimension*, Sequence>> blocks;
  for (const Dimension& dimension : dimensions) {
    for (const Sequence& sequence : dimension.sequences) {
      const bool is_tree = dimension.count == vertices.count && sequence.surplus == -1 &&
                           document.width(sequence.lines.begin) >= 2;
      const bool is_after = sequence.lines.begin > vertices.count.line;
      if (sequence.kind == Kind::lines && sequence.certain && is_after &&
          (sequence.surplus == 0 || is_tree))
        blocks.emplace_back(&dimension, sequence);
    }
  }
  std::ranges::stable_sort(blocks, std::greater(), [&](const auto& block) {
    return std::pair(block.second.lines.size(), block.first->count != vertices.count);
  });
  for (const auto& [dimension, block] : blocks) {
    const bool is_own = dimension->count == vertices.count;
    if (!is_free(block.lines) ||
        (!is_own && dimension->count.line > vertices.count.line && taken[dimension->count.line]))
      continue;
    if (is_own && block.surplus == 0) {
      naming.sequences.push_back(block);
      std::fill(taken.begin() + block.lines.begin, taken.begin() + block.lines.end, true);
    } else {
      add_table({block.lines, {}, is_own ? std::nullopt : std::optional(dimension->count), is_own});
    }
  }
  for (const Sequence& sequence : vertices.sequences) {
    const bool is_parent_list =
        sequence.surplus == -1 && sequence.lines.size() == 1 && sequence.kind == Kind::tokens;
    if (sequence.kind == Kind::lines || !is_free(sequence.lines) ||
        (!sequence.certain && !is_parent_list))
      continue;
    naming.sequences.push_back(sequence);
    const bool names_itself = sequence.kind == Kind::tokens && sequence.lines.size() == 1 &&
                              naming_columns(document, sequence.lines, naming.size).size() ==
                                  document.width(sequence.lines.begin);
    if (names_itself && (is_parent_list || choice == Columns::all)) {
      add_table({sequence.lines, {}, std::nullopt});
      naming.parents = sequence;
    }
    std::fill(taken.begin() + sequence.lines.begin, taken.begin() + sequence.lines.end, true);
  }
  // Single lines: a source and a sink, or a K that may not exceed N.
  for (std::size_t line = vertices.scope.begin, found = 0; line < vertices.scope.end && found < 6;
       ++line) {
    if (taken[line]) continue;
    ++found;
    add_table({{line, line + 1}, {}, std::nullopt});
  }

  std::multiset<std::int64_t> used;
  for (const Table& table : naming.tables) {
    for (std::size_t line = table.lines.begin; line < table.lines.end; ++line) {
      for (const std::size_t column : table.columns) used.insert(*document.number({line, column}));
    }
  }
  // Among N parents the root has a mark: -1, or else 0.
  const bool zero_is_none = naming.parents && naming.parents->surplus == 0 && !used.contains(-1) &&
                            used.count(0) == 1 && !is_permutation(document, *naming.parents);
  naming.base = used.contains(0) && !zero_is_none ? 0 : 1;
  if (used.empty() || *used.rbegin() - naming.base >= static_cast<std::int64_t>(naming.size))
    return std::nullopt;
  return naming;
}

/// Merges the ends of some edges, which keeps a graph connected and a tree a tree.
Document contracted(const Document& document, const Naming& naming, const Table& table,
                    Range edges) {
  Fates fates = all_stay(naming);
  const auto root = [&](std::size_t vertex) {
    while (fates[vertex] != vertex) vertex = fates[vertex] = fates[fates[vertex]];
    return vertex;
  };
  for (std::size_t line = table.lines.begin + edges.begin; line < table.lines.begin + edges.end;
       ++line) {
    const std::size_t a = root(vertex_at(document, naming, {line, table.columns[0]}).value_or(0));
    const std::size_t b = root(vertex_at(document, naming, {line, table.columns[1]}).value_or(a));
    fates[std::max(a, b)] = std::min(a, b);
  }
  for (std::size_t vertex = 0; vertex < naming.size; ++vertex) fates[vertex] = root(vertex);
  return renumbered(document, naming, fates, true);
}

/// Merges each of `vertices` into its nearest ancestor that stays, which keeps a tree a tree. A
/// root stays. O(N).
Document spliced(const Document& document, const Naming& naming, Range vertices) {
  const Sequence& parents = *naming.parents;
  const std::size_t skipped = parents.surplus < 0 ? 1 : 0;
  const auto parent_of = [&](std::size_t vertex) -> std::optional<std::size_t> {
    if (vertex < skipped || vertex - skipped >= document.width(parents.lines.begin))
      return std::nullopt;
    return vertex_at(document, naming, {parents.lines.begin, vertex - skipped});
  };
  Fates fates = all_stay(naming);
  std::vector<bool> is_settled(naming.size);
  for (std::size_t first = vertices.begin; first < vertices.end; ++first) {
    std::vector<std::size_t> way;
    std::size_t top = first;
    for (; vertices.holds(top) && !is_settled[top] && parent_of(top); top = *parent_of(top)) {
      is_settled[top] = true;
      way.push_back(top);
    }
    for (const std::size_t vertex : way) fates[vertex] = fates[top];
  }
  return renumbered(document, naming, fates, false);
}

Document compacted(const Document& document, const Naming& naming) {
  Fates fates(naming.size, kDropped);
  fates.front() = 0;  // Problems give the first and the last a meaning without naming them.
  fates.back() = naming.size - 1;
  for (const Table& table : naming.tables) {
    for (std::size_t line = table.lines.begin; line < table.lines.end; ++line) {
      for (const std::size_t column : table.columns) {
        if (const auto vertex = vertex_at(document, naming, {line, column}))
          fates[*vertex] = *vertex;
      }
    }
  }
  return renumbered(document, naming, fates, false);
}

}  // namespace

std::vector<Cut> renumbering_cuts(const Document& document, const Dimension& vertices,
                                  const std::vector<Dimension>& dimensions, bool validated) {
  constexpr std::size_t kMostVertices = 500'000;
  std::vector<Cut> cuts;
  if (vertices.value < 2 || vertices.value > kMostVertices ||
      vertices.count.line > dimensions.front().count.line + 1)
    return cuts;
  if (const auto cut = validated ? permutation_cut(document, vertices) : std::nullopt)
    cuts.push_back(*cut);

  // Each candidate takes O(N), so where most names are unused, dropping those must come first.
  std::size_t tokens = 0;
  for (const Line& line : document.lines) tokens += line.size();
  const bool is_sparse = vertices.value > 1000 + 4 * tokens;

  std::vector<std::vector<std::size_t>> seen_columns;
  for (const Columns choice : {Columns::first_two, Columns::all, Columns::last_two}) {
    const std::optional<Naming> found = find_naming(document, vertices, dimensions, choice);
    if (!found) continue;
    std::vector<std::size_t> columns;
    for (const Table& table : found->tables)
      columns.insert(columns.end(), table.columns.begin(), table.columns.end());
    if (std::ranges::count(seen_columns, columns) > 0) continue;
    seen_columns.push_back(columns);

    const auto naming = std::make_shared<const Naming>(*found);
    const auto is_edge_list = [](const Table& table) {
      return (table.count || table.is_tree) && table.columns.size() >= 2;
    };
    const auto edges = std::ranges::find_if(naming->tables, is_edge_list);
    const bool has_edges = edges != naming->tables.end();
    if (!validated && (!has_edges || vertices.count.token > 0)) break;
    if (is_sparse || (has_edges && !edges->is_tree))
      cuts.push_back({1, [&document, naming](Range) { return compacted(document, *naming); }});
    if (is_sparse) break;
    if (has_edges)
      cuts.push_back({edges->lines.size(), [&document, naming, edges](Range items) {
                        return contracted(document, *naming, *edges, items);
                      }});
    if (!validated) break;
    if (naming->parents)
      cuts.push_back({naming->size, [&document, naming](Range items) {
                        return spliced(document, *naming, items);
                      }});
    for (const bool merges : {false, true}) {
      cuts.push_back({naming->size, [&document, naming, merges](Range items) {
                        Fates fates = all_stay(*naming);
                        const std::size_t neighbour = items.begin > 0 ? items.begin - 1 : items.end;
                        std::fill(fates.begin() + items.begin, fates.begin() + items.end,
                                  merges && neighbour < fates.size() ? neighbour : kDropped);
                        return renumbered(document, *naming, fates, false);
                      }});
    }
  }
  return cuts;
}

}  // namespace puli::format::text
