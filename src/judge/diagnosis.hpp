// From the findings of the test loop to the failures of a report: named, shrunk and explained.
#pragma once

#include <vector>

#include "judge/testing.hpp"

namespace puli::judge {

/// Smallest first. `source` is null for a program that puli did not build.
std::vector<Failure> diagnose(Findings findings, Examiner& examiner, const Source* source,
                              Workshop& workshop);

}  // namespace puli::judge
