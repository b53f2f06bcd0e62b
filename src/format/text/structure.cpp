#include "format/text/structure.hpp"

#include <algorithm>
#include <set>

#include "base/strings.hpp"

namespace puli::format::text {
namespace {

using Kind = Sequence::Kind;

constexpr std::size_t kWidestHeader = 8;
constexpr std::size_t kMostHeaders = 8;
constexpr std::size_t kMostSequences = 8;
constexpr std::size_t kMostInlineCounts = 40;
/// A longer line does not match a count by chance.
constexpr std::size_t kFewItems = 8;

/// A positive number that is small enough to count something in an input.
std::optional<std::size_t> count_at(const Document& document, Place place) {
  const std::int64_t value = document.number(place).value_or(-1);
  return value >= 0 && value <= 100'000'000 ? std::optional<std::size_t>(value) : std::nullopt;
}

/// Finds the sequences that the numbers of one header line may govern.
class Surveyor {
 public:
  Surveyor(const Document& document, Range scope) : document_(document), scope_(scope) {
    for (std::size_t line = scope.begin; line <= scope.end; ++line) {
      if (line == scope.begin || line == scope.end ||
          document.width(line) != document.width(line - 1))
        edges_.push_back(line);
    }
  }

  /// The first lines, and short ones that stand where the width changes or a block ends.
  std::vector<Dimension> dimensions() {
    std::set<std::size_t> headers(edges_.begin(),
                                  edges_.begin() + std::min(edges_.size(), 2 * kMostHeaders));
    headers.insert({scope_.begin + 1, scope_.begin + 2});
    std::vector<Dimension> found;
    std::size_t read = 0;
    for (auto line = headers.begin();
         line != headers.end() && *line < scope_.end && read < kMostHeaders; ++line) {
      if (document_.width(*line) > kWidestHeader ||
          (document_.width(*line) > 1 && is_data(*line, found)))
        continue;
      ++read;
      for (std::size_t token = 0; token < document_.width(*line); ++token) {
        const std::size_t value = count_at(document_, {*line, token}).value_or(0);
        if (value == 0) continue;
        Dimension dimension{{*line, token}, value, {*line, scope_.end}, {}};
        add_blocks(dimension);
        add_layers(dimension);
        add_widths(dimension, {*line, scope_.end});
        if (dimension.sequences.empty()) add_what_came_before(dimension);
        std::ranges::stable_partition(dimension.sequences, &Sequence::certain);
        if (dimension.sequences.size() > kMostSequences)
          dimension.sequences.erase(dimension.sequences.begin() + kMostSequences,
                                    dimension.sequences.end());
        for (const Sequence& sequence : dimension.sequences) {
          if (sequence.kind == Kind::lines && sequence.lines.begin == *line + 1)
            headers.insert(sequence.lines.end);
        }
        // A first-line number that governs nothing may still bound the others, as a vertex count
        // does.
        if (!dimension.sequences.empty() || *line <= scope_.begin + 1) found.push_back(dimension);
      }
    }
    add_inline_counts(found);
    return found;
  }

 private:
  /// Whether a count above `line` surely governs it. Its small numbers are then no counts.
  static bool is_data(std::size_t line, const std::vector<Dimension>& found) {
    return std::ranges::any_of(found, [&](const Dimension& dimension) {
      const auto covers = [&](const Sequence& sequence) {
        return sequence.certain && sequence.lines.holds(line);
      };
      return dimension.count.line < line && std::ranges::any_of(dimension.sequences, covers);
    });
  }

  /// A word with numbers after it is a command, and no array.
  [[nodiscard]] bool is_command(std::size_t line) const {
    const auto is_word = [&](std::size_t token) {
      return is_letter(document_.at({line, token})[0]);
    };
    return document_.width(line) > 1 && is_word(0) && !is_word(document_.width(line) - 1);
  }

  [[nodiscard]] bool is_edge(std::size_t line) const {
    return std::ranges::binary_search(edges_, line);
  }
  [[nodiscard]] std::size_t next_edge(std::size_t line) const {
    return line >= scope_.end ? scope_.end : *std::ranges::upper_bound(edges_, line);
  }

  /// The other numbers on the header's line and on the lines just before and after it.
  [[nodiscard]] std::vector<std::size_t> other_counts(Place count) const {
    std::vector<std::size_t> counts;
    for (std::size_t line = std::max(count.line, scope_.begin + 1) - 1;
         line <= count.line + 1 && line < scope_.end; ++line) {
      if (line != count.line && document_.width(line) > 1) continue;
      for (std::size_t token = 0; token < document_.width(line); ++token) {
        if (Place{line, token} != count)
          counts.push_back(count_at(document_, {line, token}).value_or(0));
      }
    }
    std::erase(counts, 0);
    return counts;
  }

  /// Whether `block` lies in a longer run of like lines that one of `others` counts exactly.
  [[nodiscard]] bool is_part_of_other(Range block, std::size_t first,
                                      const std::vector<std::size_t>& others) const {
    const std::size_t edge = *(std::ranges::upper_bound(edges_, block.begin) - 1);
    const Range run{std::max(edge, first), next_edge(block.begin)};
    return run.size() > block.size() && std::ranges::count(others, run.size()) > 0;
  }

  /// Where a block may start: after the header, where the width changes, and after another block.
  [[nodiscard]] std::set<std::size_t> block_starts(const Dimension& dimension,
                                                   const std::vector<std::size_t>& others) const {
    const std::size_t first = dimension.count.line + 1;
    std::set<std::size_t> starts{first + 1};
    for (std::size_t i = 0, start = first; i < 6; ++i, start = next_edge(start)) {
      starts.insert({start, start + dimension.value});
      for (const std::size_t other : others) starts.insert({start + other, start + other - 1});
    }
    return starts;
  }

  /// Whether the lines round `block`, of N or N - 1 lines, bear out that it is one.
  [[nodiscard]] bool stands_out(Range block, const Dimension& dimension,
                                const std::vector<std::size_t>& others) const {
    const std::size_t first = dimension.count.line + 1;
    const bool is_plain = block.size() == dimension.value;
    const bool starts_well =
        block.begin == first || is_edge(block.begin) || (block.begin > first + 1 && is_plain);
    if (!starts_well || (!is_plain && block.size() == 1) || is_part_of_other(block, first, others))
      return false;
    // A first line that is as wide as a count is an array, and no record.
    const std::size_t width = document_.width(block.begin);
    if (next_edge(block.begin) < block.end)
      return block.begin == first && is_plain && ends_a_part(block.end) &&
             (width != dimension.value || is_command(first));
    if (block == Range{first, first + 1} && block.end < scope_.end &&
        std::ranges::count(others, width) > 0)
      return false;
    const bool is_followed =
        std::ranges::any_of(others, [&](std::size_t other) { return is_edge(block.end + other); });
    return is_edge(block.end) || is_followed || (is_plain && block.end + 1 == scope_.end);
  }

  /// At the end, or before what looks like the next count.
  [[nodiscard]] bool ends_a_part(std::size_t line) const {
    return line == scope_.end || (document_.width(line) == 1 && is_edge(line));
  }

  void add_blocks(Dimension& dimension) const {
    const std::vector<std::size_t> others = other_counts(dimension.count);
    for (const std::size_t start : block_starts(dimension, others)) {
      for (const auto& [stride, surplus] :
           {std::pair<std::size_t, int>{1, 0}, {1, -1}, {2, 0}, {1, 1}}) {
        const Range block{start, start + stride * dimension.value + surplus};
        if (block.end <= start || block.end > scope_.end) continue;
        const bool certain = stride == 1 && surplus <= 0 && stands_out(block, dimension, others);
        const bool is_uniform = next_edge(start) >= block.end &&
                                (block.size() == dimension.value || is_edge(block.end));
        if (certain || is_uniform ||
            (ends_a_part(block.end) && start <= dimension.count.line + 2)) {
          dimension.sequences.push_back({Kind::lines, block, 0, stride, surplus, certain});
        }
      }
    }
  }

  /// H grids of N rows each, one after another. The count may be either of the two.
  void add_layers(Dimension& dimension) const {
    const std::size_t first = dimension.count.line + 1;
    for (const std::size_t other : other_counts(dimension.count)) {
      const Range block{first, first + other * dimension.value};
      if (other < 2 || block.end > scope_.end || next_edge(first) != block.end) continue;
      dimension.sequences.push_back({Kind::lines, block, 0, other, 0, false});
      dimension.sequences.push_back({Kind::lines, block, 0, 1, 0, false, dimension.value});
    }
  }

  /// A count that stands after its data.
  void add_what_came_before(Dimension& dimension) const {
    const Range before{scope_.begin, dimension.count.line};
    add_widths(dimension, before);
    if (before.size() == dimension.value)
      dimension.sequences.push_back({Kind::lines, before, 0, 1, 0, false});
    for (Sequence& sequence : dimension.sequences) sequence.certain &= dimension.value > kFewItems;
  }

  void add_widths(Dimension& dimension, Range lines) const {
    const std::size_t value = dimension.value;
    const std::vector<std::size_t> others = other_counts(dimension.count);
    std::vector<Sequence> found;
    const auto extend = [&](Sequence next) {
      const auto continues = [&](const Sequence& known) {
        return known.kind == next.kind && known.lines.end == next.lines.begin &&
               known.token == next.token && known.stride == next.stride &&
               known.surplus == next.surplus;
      };
      if (const auto known = std::ranges::find_if(found, continues); known != found.end()) {
        ++known->lines.end;
      } else if (found.size() < kMostSequences) {
        found.push_back(next);
      }
    };
    for (std::size_t line = lines.begin; line < lines.end; ++line) {
      const std::size_t width = document_.width(line);
      const bool is_own = line == dimension.count.line;
      for (const auto& [stride, surplus] :
           {std::pair<std::size_t, int>{1, 0}, {1, -1}, {1, 1}, {2, 0}}) {
        const std::size_t length = stride * value + surplus;
        const bool is_plain = stride == 1 && surplus == 0;
        const bool is_anothers =
            !is_plain && width > kFewItems && std::ranges::count(others, width) > 0;
        if (length > 0 && !is_own && width == length && !is_anothers && !is_command(line))
          extend(
              {Kind::tokens, {line, line + 1}, 0, stride, surplus, is_plain || length > kFewItems});
        for (std::size_t token = is_own ? dimension.count.token + 1 : 0;
             width <= 2 && token < width; ++token) {
          const bool is_short_number = length < 5 && document_.number({line, token});
          if (length > 0 && document_.at({line, token}).size() == length && surplus <= 0) {
            extend({Kind::letters,
                    {line, line + 1},
                    token,
                    stride,
                    surplus,
                    is_plain && !is_short_number});
          }
        }
      }
    }
    for (Sequence& sequence : found) {
      // Records of two or three fields match a small count by chance.
      if (sequence.kind == Kind::tokens && value <= 3 && sequence.lines.size() > 2)
        sequence.certain = false;
    }
    dimension.sequences.insert(dimension.sequences.end(), found.begin(), found.end());
  }

  /// Lines such as "3 7 8 9", which hold their own length.
  void add_inline_counts(std::vector<Dimension>& found) const {
    const std::size_t most = found.size() + kMostInlineCounts;
    for (std::size_t line = scope_.begin; line < scope_.end && found.size() < most; ++line) {
      const bool is_odd = is_edge(line) || is_edge(line + 1);
      for (std::size_t token = 0; token < 3 && is_odd; ++token) {
        const std::size_t value = count_at(document_, {line, token}).value_or(0);
        for (const std::size_t stride : {1, 2}) {
          if (value == 0 || document_.width(line) != token + 1 + stride * value) continue;
          found.push_back(
              {{line, token},
               value,
               {line, line + 1},
               {{Kind::tokens, {line, line + 1}, token + 1, stride, 0, stride == 1 && value > 2}}});
        }
      }
    }
  }

  const Document& document_;
  Range scope_;
  /// The lines whose width differs from that of the line before, and both ends of the scope.
  std::vector<std::size_t> edges_;
};

/// A way to tell how many lines a case takes: `extra`, plus the numbers of one of its first lines
/// that `mask` picks.
struct CaseRule {
  std::size_t header;
  unsigned mask;
  std::size_t extra;
};

/// Empty unless the rule splits `lines` exactly, into parts that start alike.
std::vector<Range> split(const Document& document, Range lines, const CaseRule& rule,
                         std::size_t parts_a_case) {
  std::vector<Range> parts;
  for (std::size_t start = lines.begin; start < lines.end; start = parts.back().end) {
    std::size_t length = rule.extra;
    for (std::size_t token = 0; rule.mask >> token != 0; ++token) {
      if ((rule.mask >> token & 1) == 0) continue;
      const std::optional<std::size_t> count = count_at(document, {start + rule.header, token});
      if (!count) return {};
      length += *count;
    }
    const bool starts_alike =
        parts.size() < parts_a_case ||
        document.width(start) == document.width(parts[parts.size() - parts_a_case].begin);
    if (length == 0 || start + length > lines.end || !starts_alike) return {};
    parts.push_back({start, start + length});
  }
  if (parts.size() % parts_a_case != 0) return {};
  std::vector<Range> cases;
  for (std::size_t i = 0; i < parts.size(); i += parts_a_case)
    cases.push_back({parts[i].begin, parts[i + parts_a_case - 1].end});
  return cases;
}

/// Splits before each line that `starts_case`.
std::vector<Range> split_where(Range lines, const auto& starts_case) {
  std::vector<Range> cases;
  for (std::size_t line = lines.begin; line < lines.end; ++line) {
    if (line == lines.begin || starts_case(line)) cases.push_back({line, line});
    ++cases.back().end;
  }
  return cases;
}

}  // namespace

std::vector<Dimension> find_dimensions(const Document& document, Range scope) {
  return Surveyor(document, scope).dimensions();
}

std::vector<CaseList> find_case_lists(const Document& document) {
  constexpr std::size_t kMostLists = 4;
  const std::size_t end = document.lines.size();
  std::vector<CaseList> lists;
  if (end < 3) return lists;
  const auto consider = [&](Range lines, std::optional<std::size_t> wanted) {
    const auto offer = [&](const std::vector<Range>& cases) {
      // Cases of one line each are found as a block of lines anyway.
      const bool fits = (wanted ? cases.size() == *wanted : cases.size() > 1) && !cases.empty() &&
                        cases.size() < lines.size();
      const bool is_new =
          std::ranges::none_of(lists, [&](const CaseList& known) { return known.cases == cases; });
      if (fits && is_new && lists.size() < kMostLists)
        lists.push_back({wanted ? std::optional(Place{0, 0}) : std::nullopt, cases});
    };
    for (const std::size_t parts : {1, 2, 3}) {
      for (const std::size_t header : {0, 1, 2}) {
        for (const unsigned mask : {1, 2, 0, 3, 4, 5, 6, 7}) {
          // Without a count, any number of lines would pass for fixed-length cases.
          if (mask == 0 && !wanted && end > 2 && document.width(0) == document.width(1)) continue;
          for (std::size_t extra = 0; extra <= 5; ++extra)
            offer(split(document, lines, {header, mask, extra}, parts));
        }
      }
    }
    offer(split_where(lines, [&](std::size_t line) {
      return document.width(line) == document.width(lines.begin) &&
             document.width(line) != document.width(line - 1);
    }));
    offer(split_where(lines, [&](std::size_t line) { return document.width(line - 1) == 0; }));
  };
  if (document.width(0) == 1 && count_at(document, {0, 0}))
    consider({1, end}, count_at(document, {0, 0}));
  if (lists.empty()) consider({0, end - 1}, std::nullopt);  // Up to a closing line such as "0 0".
  if (lists.empty()) consider({0, end}, std::nullopt);
  return lists;
}

}  // namespace puli::format::text
