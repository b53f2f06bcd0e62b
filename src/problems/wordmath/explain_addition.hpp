// The words as a column addition.
#pragma once

#include "problem/explanation.hpp"
#include "problems/wordmath/rules.hpp"

namespace puli::wordmath {

/// The letters get their digits one by one, and then the sum appears.
story::Blocks addition_film(const Puzzle& puzzle, const Solution& solution);

/// The learner's number under the sum, with its first wrong digit marked.
story::Blocks compare(const Puzzle& puzzle, const Solution& solution, const Telling& telling);

}  // namespace puli::wordmath
