// What a model's sites are for, found by experiment and from examples.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "format/model.hpp"

namespace puli::format {

struct SiteFacts : SiteSummary {
  /// A larger value brings more input.
  bool is_size = false;
  /// And more sizes with it, as a number of cases does.
  bool is_outer_size = false;
  /// Its upper bound grows with a size, as a vertex's does.
  bool is_index = false;
  /// A length that every example gives the value of this earlier site.
  std::optional<int> equals = std::nullopt;
  /// See SitePlan::least. It holds for every shape but the smallest.
  Number least = kNoFloor;
};

struct Survey {
  /// In the order in which they are first asked, without line ends.
  std::vector<SiteFacts> sites;
  /// See ScriptSettings.
  int closing_site = -1;
  bool has_repeats = false;
  /// The choices of the small legal examples, with the site -1 after each.
  std::vector<Choice> examples;
};

/// Runs the model once or twice for each of its sites.
Survey survey(const Model& model, const std::vector<std::string>& examples);

/// For a model that is a guess. Many problems start at 2 or 3, so a size or a single value stays at
/// the least of the examples', or at 3.
void stay_near_examples(Survey& survey);

}  // namespace puli::format
