// Ways to remove items from an input while keeping its counts and references right.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "format/text/structure.hpp"

namespace puli::format::text {

/// `size` items, any range of which can be removed. It refers to the document that it came from.
struct Cut {
  std::size_t size;
  std::function<Document(Range items)> without;
};

/// Cases; what counts govern; vertices, positions and edges, with renumbering. Without a validator
/// to catch a wrong guess, only the likeliest reading of each count is used.
std::vector<Cut> structured_cuts(const Document& document, bool validated);

/// Lines, tokens and letters that no count was found for, and pairs of brackets.
std::vector<Cut> loose_cuts(const Document& document, bool validated);

/// The dimensions of the first cases of the likeliest split, and of the input as a whole.
std::vector<std::vector<Dimension>> dimensions_by_case(const Document& document);

/// Removes `items` from the tokens or letters of `sequence`, or marks its lines in `dropped`.
void remove_items(Document& document, const Sequence& sequence, Range items,
                  std::vector<bool>& dropped);
Document without_lines(Document document, const std::vector<bool>& dropped);

/// Cuts that take the numbers 1 to N, for the count `vertices`, as names of things that are
/// renumbered when some go. `dimensions` are those of its case.
std::vector<Cut> renumbering_cuts(const Document& document, const Dimension& vertices,
                                  const std::vector<Dimension>& dimensions, bool validated);

/// Removes items of a line that holds each of 1 to N once, and ranks the rest anew.
std::optional<Cut> permutation_cut(const Document& document, const Dimension& dimension);

/// Drops vertices where each has a line that lists its neighbours, if `vertices` counts such lines.
std::optional<Cut> adjacency_cut(const Document& document, const Dimension& vertices);

}  // namespace puli::format::text
