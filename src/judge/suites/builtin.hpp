// A built-in problem as a suite: the user's tests, the stored ones, the smallest, random ones of
// growing size, and the worst cases.
#pragma once

#include <memory>

#include "judge/suite.hpp"

namespace puli::judge {

/// Throws BadInput for a test of the user's that is not a legal input.
std::unique_ptr<Suite> builtin_suite(const Problem& problem, const TestOptions& options);

}  // namespace puli::judge
