// Whose solution each file of a review is.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/review.hpp"

namespace puli::report {

/// A member for each row, from the part of the paths that best tells one problem's solutions apart
/// and comes again with other problems: "ana" of ana/42885.py, of 42885/ana.py, or of
/// week1/42885_ana.py. Nothing where no part does, as in one person's folder.
std::optional<std::vector<std::string>> members_of(const std::vector<ReviewRow>& rows);

/// Each file's name, after the first folder that not all share: in a study group, its member's. Two
/// files of one problem that would look alike keep their whole paths.
std::vector<std::string> short_names(const std::vector<ReviewRow>& rows);

}  // namespace puli::report
