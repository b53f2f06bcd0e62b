// Looking up a name that a person typed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace puli {

/// In bytes. O(the product of the lengths).
std::size_t edit_distance(std::string_view from, std::string_view to);

/// Says that `typed` is no known `kind`, with the nearest of `names` and the full choice.
std::string unknown_name(const Message& kind, std::string_view typed,
                         const std::vector<std::string_view>& names);

template <class Range>
std::vector<std::string_view> names_of(const Range& items) {
  std::vector<std::string_view> names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(item.name);
  return names;
}

/// The index of `typed` in `names`. Throws BadInput with the message of `unknown_name`.
std::size_t index_of_name(const Message& kind, std::string_view typed,
                          const std::vector<std::string_view>& names);

}  // namespace puli
