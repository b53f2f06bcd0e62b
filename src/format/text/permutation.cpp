#include <algorithm>
#include <set>

#include "format/text/cuts.hpp"

namespace puli::format::text {

std::optional<Cut> permutation_cut(const Document& document, const Dimension& dimension) {
  std::vector<std::size_t> lines;
  for (const Sequence& sequence : dimension.sequences) {
    for (std::size_t line = sequence.lines.begin;
         sequence.kind == Sequence::Kind::tokens && line < sequence.lines.end; ++line) {
      std::set<std::int64_t> values;
      for (std::size_t token = 0; token < document.width(line); ++token)
        values.insert(document.number({line, token}).value_or(-1));
      const bool is_run = values.size() == dimension.value &&
                          *values.rbegin() - *values.begin() + 1 == std::ssize(values);
      if (is_run && document.width(line) == values.size() &&
          (*values.begin() == 0 || *values.begin() == 1))
        lines.push_back(line);
    }
  }
  if (lines.empty()) return std::nullopt;
  return Cut{dimension.value, [&document, lines, count = dimension.count](Range values) {
               Document smaller = document;
               smaller.adjust(count, -static_cast<std::int64_t>(values.size()));
               for (const std::size_t line : lines) {
                 const std::size_t base =
                     std::ranges::count(document.lines[line], "0") == 0 ? 1 : 0;
                 smaller.lines[line].clear();
                 for (std::size_t token = 0; token < document.width(line); ++token) {
                   const std::size_t rank = *document.number({line, token}) - base;
                   if (!values.holds(rank))
                     smaller.lines[line].push_back(
                         std::to_string(base + rank - (rank >= values.end ? values.size() : 0)));
                 }
               }
               return smaller;
             }};
}

}  // namespace puli::format::text
