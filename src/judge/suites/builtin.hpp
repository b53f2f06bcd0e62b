// A built-in problem as a suite, which checks, shrinks and draws in process.
#pragma once

#include <memory>

#include "judge/suite.hpp"

namespace puli::judge {

/// Throws BadInput for a test of the user's that is not a legal input.
std::unique_ptr<Suite> builtin_suite(const Problem& problem, const TestOptions& options);

}  // namespace puli::judge
