// A learner's lines beside the results.
#pragma once

#include "problem/explanation.hpp"
#include "problems/interleave/rules.hpp"

namespace puli::interleave {

/// A window round the first line that is wrong or missing. O(lines × log results).
story::Blocks compare(const Game& game, const Solution& solution, const Telling& telling);

}  // namespace puli::interleave
