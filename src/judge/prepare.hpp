// Preparing a problem: its programs are built and its limits fixed once, for any number of
// solutions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "judge/context.hpp"
#include "judge/problem.hpp"

namespace puli::judge {

/// The tests by index: [0, random_from) are given or fixed, then come the random ones, and from
/// `large_from` on those that are timed alone.
struct Schedule {
  std::size_t random_from = 0;
  std::size_t large_from = 0;
  std::size_t end = 0;
};

/// It does not change after `prepare`. Its programs last as long as the context's runners.
struct PreparedProblem {
  /// Every part that it still has is ready. Its test sets are in the order of their kinds.
  Problem problem;
  TestOptions options;
  Schedule schedule = {};
};

/// The first step of `prepare`, for those who want a problem's programs and not its tests.
void build_parts(Problem& problem, const Context& context);

/// Throws CannotFinish, and process::Stopped.
PreparedProblem prepare(Problem problem, const TestOptions& options, const Context& context);

}  // namespace puli::judge
