// domino: the distances, the target and the path, in pictures.
#pragma once

#include "problem/explanation.hpp"
#include "problems/domino/rules.hpp"

namespace puli::domino {

Explanation explain(const Board& board, const Path& path, const Telling& telling);

}  // namespace puli::domino
