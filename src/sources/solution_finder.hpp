// The solutions under the paths of a review.
#pragma once

#include <vector>

#include "base/files.hpp"

namespace puli::sources {

inline constexpr std::size_t kMostSolutions = 20'000;

/// A file that is named counts whatever it is. Under a folder, files count that are in some
/// programming language, supported or not, and are no problem's own tools. Each comes once. Throws
/// BadInput for a path that is not there, or past kMostSolutions.
std::vector<FilePath> find_solutions(const std::vector<FilePath>& paths);

}  // namespace puli::sources
