#include "format/text/cuts.hpp"

#include <algorithm>

namespace puli::format::text {
namespace {

using Kind = Sequence::Kind;
using Sequences = std::vector<Sequence>;

constexpr std::size_t kMostCases = 6;

Sequences only(Sequences sequences, const auto& keep) {
  std::erase_if(sequences, [&](const Sequence& sequence) { return !keep(sequence); });
  return sequences;
}

/// Blocks that overlap are rival readings; the first of them is kept.
Sequences without_rivals(const Sequences& sequences) {
  Sequences kept;
  for (const Sequence& next : sequences) {
    const auto is_rival = [&](const Sequence& known) {
      return (known.kind == Kind::lines) == (next.kind == Kind::lines) &&
             known.lines.begin < next.lines.end && next.lines.begin < known.lines.end &&
             known.token == next.token;
    };
    if (std::ranges::none_of(kept, is_rival)) kept.push_back(next);
  }
  return kept;
}

/// Which of its sequences a count really governs. In "12 12" over a grid both match rows and
/// columns, and the first is taken for the rows.
std::vector<Sequences> readings_of(const Document& document, const Dimension& dimension,
                                   bool validated) {
  const Sequences certain = without_rivals(
      only(dimension.sequences, [](const Sequence& sequence) { return sequence.certain; }));
  const Sequences blocks =
      only(certain, [](const Sequence& sequence) { return sequence.kind == Kind::lines; });
  const Sequences widths =
      only(certain, [](const Sequence& sequence) { return sequence.kind != Kind::lines; });
  const Line& header = document.lines[dimension.count.line];
  const auto twins = [&](std::size_t end) {
    return std::count(header.begin(), header.begin() + end, document.at(dimension.count));
  };
  std::vector<Sequences> readings{certain, blocks, widths, without_rivals(dimension.sequences)};
  if (twins(header.size()) > 1 && !blocks.empty() && !widths.empty())
    std::swap(readings[0], readings[twins(dimension.count.token) == 0 ? 1 : 2]);
  if (!validated) readings.resize(1);
  // In "20 20" over records of a few fields, the second counts the records and the first names.
  const bool is_first_twin = twins(header.size()) > 1 && twins(dimension.count.token) == 0;
  if (!validated && is_first_twin && widths.empty()) return {};
  // Only exact lengths are taken on trust: N - 1 lines are edges, whose ends must be renumbered.
  if (!validated && std::ranges::any_of(readings[0], [](const Sequence& sequence) {
        return sequence.surplus != 0;
      }))
    return {};
  for (std::size_t i = 0; validated && i < dimension.sequences.size(); ++i) {
    readings.push_back({dimension.sequences[i]});
    if (dimension.sequences[i].certain) continue;
    readings.push_back(certain);
    readings.back().insert(readings.back().begin(), dimension.sequences[i]);
    readings.back() = without_rivals(readings.back());
  }

  std::vector<Sequences> distinct;
  const auto same = [](const Sequence& a, const Sequence& b) {
    return a.kind == b.kind && a.lines == b.lines && a.token == b.token && a.stride == b.stride;
  };
  for (const Sequences& reading : readings) {
    const auto is_same = [&](const Sequences& known) {
      return std::ranges::is_permutation(known, reading, same);
    };
    if (!reading.empty() && std::ranges::none_of(distinct, is_same)) distinct.push_back(reading);
  }
  return distinct;
}

/// With `twins`, equal numbers on the count's line go down with it, as in a square "N N".
Cut counted_cut(const Document& document, const Dimension& dimension, const Sequences& sequences,
                bool twins) {
  return {dimension.value, [&document, count = dimension.count, sequences, twins](Range items) {
            Document smaller = document;
            for (std::size_t token = 0; token < document.lines[count.line].size(); ++token) {
              const Place place{count.line, token};
              if (place == count || (twins && document.at(place) == document.at(count)))
                smaller.adjust(place, -static_cast<std::int64_t>(items.size()));
            }
            std::vector<bool> dropped(document.lines.size());
            for (const Sequence& sequence : sequences)
              remove_items(smaller, sequence, items, dropped);
            return without_lines(std::move(smaller), dropped);
          }};
}

Cut case_cut(const Document& document, const CaseList& list) {
  return {list.cases.size(), [&document, list](Range items) {
            Document smaller = document;
            if (list.count) smaller.adjust(*list.count, -static_cast<std::int64_t>(items.size()));
            erase_range(smaller.lines,
                        {list.cases[items.begin].begin, list.cases[items.end - 1].end});
            return smaller;
          }};
}

}  // namespace

void remove_items(Document& document, const Sequence& sequence, Range items,
                  std::vector<bool>& dropped) {
  // A sequence that is one short, such as the parents of 2 to N, has nothing for the first item.
  if (sequence.surplus < 0 && items.begin > 0) items = {items.begin - 1, items.end - 1};
  const Range range{items.begin * sequence.stride, items.end * sequence.stride};
  for (std::size_t line = sequence.lines.begin; line < sequence.lines.end; ++line) {
    Line& tokens = document.lines[line];
    if (sequence.kind == Kind::tokens) {
      erase_range(tokens, {sequence.token + range.begin, sequence.token + range.end});
    } else if (sequence.kind == Kind::letters && sequence.token < tokens.size()) {
      erase_range(tokens[sequence.token], range);
    } else if (sequence.kind == Kind::lines) {
      const std::size_t offset = line - sequence.lines.begin;
      if (range.holds(sequence.period == 0 ? offset : offset % sequence.period))
        dropped[line] = true;
    }
  }
}

Document without_lines(Document document, const std::vector<bool>& dropped) {
  Document kept;
  for (std::size_t line = 0; line < document.lines.size(); ++line) {
    if (!dropped[line]) kept.lines.push_back(std::move(document.lines[line]));
  }
  return kept;
}

std::vector<std::vector<Dimension>> dimensions_by_case(const Document& document) {
  std::vector<std::vector<Dimension>> found;
  const std::vector<CaseList> lists = find_case_lists(document);
  // Without a count the split is a weak guess, so the input as a whole comes first.
  const bool is_counted = !lists.empty() && lists.front().count;
  if (!is_counted) found.push_back(find_dimensions(document, {0, document.lines.size()}));
  for (std::size_t i = 0; !lists.empty() && i < std::min(lists.front().cases.size(), kMostCases);
       ++i) {
    found.push_back(find_dimensions(document, lists.front().cases[i]));
  }
  if (is_counted) found.push_back(find_dimensions(document, {0, document.lines.size()}));
  return found;
}

std::vector<Cut> structured_cuts(const Document& document, bool validated) {
  std::vector<Cut> cuts;
  for (const CaseList& list : find_case_lists(document)) {
    if (validated || (list.count && cuts.empty())) cuts.push_back(case_cut(document, list));
  }
  std::vector<std::vector<Dimension>> groups = dimensions_by_case(document);
  if (!validated) groups.resize(1);
  for (const std::vector<Dimension>& dimensions : groups) {
    std::vector<Cut> renumbering;
    for (const Dimension& dimension : dimensions) {
      if (!validated && dimension.count.line > dimensions.front().count.line &&
          document.width(dimension.count.line) > 1)
        continue;
      // Lines that name each other cannot go without renumbering.
      std::optional<Cut> adjacency = adjacency_cut(document, dimension);
      const std::vector<Sequences> readings = adjacency && !validated
                                                  ? std::vector<Sequences>{}
                                                  : readings_of(document, dimension, validated);
      for (const Sequences& sequences : readings)
        cuts.push_back(counted_cut(document, dimension, sequences, false));
      const bool has_twin = std::ranges::count(document.lines[dimension.count.line],
                                               document.at(dimension.count)) > 1;
      if (validated && has_twin && !readings.empty()) {
        cuts.push_back(counted_cut(
            document, dimension,
            without_rivals(only(dimension.sequences,
                                [](const Sequence& sequence) { return sequence.certain; })),
            true));
      }
      if (adjacency) renumbering.push_back(std::move(*adjacency));
      std::ranges::move(renumbering_cuts(document, dimension, dimensions, validated),
                        std::back_inserter(renumbering));
    }
    std::ranges::move(renumbering, std::back_inserter(cuts));
  }
  return cuts;
}

}  // namespace puli::format::text
