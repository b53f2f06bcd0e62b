// Writes a built-in problem's tests for another judge.
#pragma once

#include <cstddef>

#include "judge/prepare.hpp"
#include "problem/problem.hpp"

namespace puli::sources {

enum class ExportFormat { oj, kattis };

/// `folder` must be new or empty, and appears whole or not at all. Returns the number of tests.
std::size_t export_tests(const Problem& problem, const judge::TestOptions& options,
                         ExportFormat format, const FilePath& folder,
                         const judge::Context& context);

}  // namespace puli::sources
