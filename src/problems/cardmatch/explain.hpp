// cardmatch: the board key by key, and the cost of each leg.
#pragma once

#include "problem/explanation.hpp"
#include "problems/cardmatch/rules.hpp"

namespace puli::cardmatch {

Explanation explain(const Board& board, const Solution& solution, const Telling& telling);

}  // namespace puli::cardmatch
