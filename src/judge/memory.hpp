// The last counterexample of each source on each problem. It is kept in the cache, and run first.
#pragma once

#include <string>

#include "judge/judge.hpp"

namespace puli::judge {

struct Memory {
  /// Names the source and the problem.
  std::string key;
  /// If the last counterexample still fails, nothing else is run.
  bool is_enough = false;
};

/// `judge`, whose report also says what became of the last counterexample.
Report judge_again(const PreparedProblem& prepared, const Submission& submission,
                   const Memory& memory, const Context& context);

}  // namespace puli::judge
