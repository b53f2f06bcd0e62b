// The built-in problems. Their list is PULI_PROBLEMS in this folder's CMakeLists.txt.
#pragma once

#include <string_view>
#include <vector>

#include "problem/problem.hpp"

namespace puli {

std::vector<const Problem*> all_problems();

/// By name or alias; null if there is none.
const Problem* find_problem(std::string_view name);

/// Like `find_problem`, but throws BadInput with the nearest name.
const Problem& problem_named(std::string_view name);

}  // namespace puli
