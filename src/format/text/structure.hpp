// Guesses at the shape of an input. A wrong guess costs only a run of the validator, so there are
// many, the likeliest first.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "format/text/document.hpp"

namespace puli::format::text {

/// Something whose length is `stride` × a count + `surplus`.
struct Sequence {
  enum class Kind {
    lines,    ///< The lines themselves: records, edges, the rows of a grid.
    tokens,   ///< In each of the lines, the tokens from `token` on: an array, a grid's columns.
    letters,  ///< In each of the lines, the letters of that token: a string, a grid's columns.
  };
  Kind kind;
  Range lines;
  std::size_t token = 0;
  std::size_t stride = 1;
  int surplus = 0;
  /// False where the match may well be chance.
  bool certain = true;
  /// Where not 0, the lines are layers of this many each, and an item has a line in every layer.
  std::size_t period = 0;
};

/// A number that may be a count, with all that it may govern.
struct Dimension {
  Place count;
  std::size_t value;
  /// The lines from the count's own to the end of its case.
  Range scope;
  std::vector<Sequence> sequences;
};

/// Several cases in one file, with their number on the first line or without.
struct CaseList {
  std::optional<Place> count;
  std::vector<Range> cases;
};

/// Each of these takes O(size of the document).
std::vector<CaseList> find_case_lists(const Document& document);
/// For the lines of `scope`, taken as one case.
std::vector<Dimension> find_dimensions(const Document& document, Range scope);

}  // namespace puli::format::text
