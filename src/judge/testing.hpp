// The test loop: runs a suite's tests on all cores, and sorts the failures into distinct kinds.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "judge/examiner.hpp"
#include "judge/report.hpp"

namespace puli::judge {

/// The failures that share a verdict and a kind.
struct FailureGroup {
  /// The smallest of them, seen in an ordinary run.
  Attempted smallest;
  std::size_t index;
  std::size_t first_index;
  std::size_t first_bytes;
};

/// An output that the program printed, right or wrong, for telling its mistake.
struct Printed {
  CasePointer instance;
  std::string output;
  bool is_right;
};

struct Findings {
  std::size_t tests = 0;
  std::size_t failed = 0;
  double slowest = 0;
  double largest = 0;
  std::vector<FailureGroup> groups;
  std::vector<Printed> printed;
  /// How many of the tests that the suite's coverage counts were run to their end.
  std::size_t covered = 0;

  /// A time after which a run on a small input is surely not going to end.
  [[nodiscard]] double hopeless_seconds() const { return tests == failed ? 1 : 0.25 + 5 * slowest; }
};

Findings run_tests(Examiner& examiner, Workshop& workshop);

}  // namespace puli::judge
