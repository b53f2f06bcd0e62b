// A built-in problem's parts, which all run in process.
#pragma once

#include <vector>

#include "judge/problem.hpp"
#include "problem/problem.hpp"
#include "sources/test_files.hpp"

namespace puli::sources {

/// Its tests are the stored ones, the smallest, random ones of growing size, and the worst cases.
judge::Problem builtin_problem(const Problem& builtin);

/// The user's tests in the contest's exact format, however they were saved, and with puli's own
/// answers. What is wrong with one is added to `problem`'s notes. Throws BadInput for a file that
/// is not an input of the problem.
judge::TestSet builtin_own_tests(const Problem& builtin, const std::vector<TestFile>& files,
                                 judge::Problem& problem);

}  // namespace puli::sources
