// Smaller copies of a large input that keep its shape.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "judge/problem.hpp"

namespace puli::diagnose {

/// One way to scale one input.
struct Scaling {
  format::Model model;
  std::vector<format::Choice> choices;
  /// The sites whose values are multiplied.
  std::set<int> sites;
  /// The largest of those values, and its name.
  format::Number size;
  std::string variable;
  /// Lists keep items from their whole length, and not their first ones.
  bool is_thinned = false;

  /// With `wanted` in place of `size`. It may break a rule on the whole, such as being connected.
  [[nodiscard]] std::optional<std::string> at(format::Number wanted) const;
};

/// The likeliest first: the input's sizes, in each way that the problem offers, then its single
/// numbers, then all its numbers.
std::vector<Scaling> scalings_of(const judge::Problem& problem, const std::string& input,
                                 process::Runner& runner);

}  // namespace puli::diagnose
