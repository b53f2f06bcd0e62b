// What a review says, in its text and on its page alike.
#pragma once

#include <string>
#include <vector>

#include "report/review.hpp"

namespace puli::report {

/// What most needs a look comes first.
enum class Standing { failed, differs, not_judged, examples_only, agrees, accepted };

Standing standing_of(const ReviewRow& row);
std::string result_of(const ReviewRow& row);
/// How many rows have each standing.
std::string summary_of(const std::vector<ReviewRow>& rows);
/// That the review was stopped, and how much it left. Empty for one that got to its end.
std::string stop_of(const std::vector<ReviewRow>& rows);

}  // namespace puli::report
