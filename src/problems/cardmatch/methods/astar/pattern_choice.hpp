// Which pairs to put into one pattern. Any choice is admissible, but a table sees only the
// obstacles inside its own pattern, so pairs that stand in each other's way belong together. A
// good choice leaves a fiftieth of the states that a random one does.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "problems/cardmatch/methods/astar/routes.hpp"

namespace puli::cardmatch::sweeps {

/// Divides the pairs into patterns of `size` and one with the rest, by `swaps` steps of annealing.
/// Each seed gives another division. Whole numbers only, so that every machine makes the same.
std::vector<Pairs> choose_patterns(std::span<const Routes> routes, int size, int swaps,
                                   std::uint64_t seed);

}  // namespace puli::cardmatch::sweeps
