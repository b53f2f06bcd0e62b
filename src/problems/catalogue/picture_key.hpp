// The `picture` of an entry's puli.yaml: what the signs in its witness's drawing mean.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/strings.hpp"

namespace puli::problems {

class Metadata;

/// docs/reference/catalogue.md has the keys.
struct PictureKey {
  /// A text in English and in Korean, or none.
  struct Meaning {
    Words texts;

    /// In the thread's language.
    [[nodiscard]] std::string text(const std::string& otherwise = "") const;
  };

  explicit PictureKey(const Metadata& picture);

  std::vector<std::pair<std::string, Meaning>> cells;
  Meaning marked;
  Meaning notes;
  Meaning boards;
  std::string start;
  std::string goal;
  Words nodes;
  /// The number of the first row and column; nothing where they are not numbered.
  std::optional<int> first_number;
};

}  // namespace puli::problems
