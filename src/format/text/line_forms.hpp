// What a legal input shows of its format. Without a validator, no candidate may go against that.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <utility>

#include "format/text/document.hpp"

namespace puli::format::text {

class LineForms {
 public:
  /// The first word of a line, and its number of tokens.
  using Command = std::pair<std::string, std::size_t>;

  /// O(size of the document), as is `allows`.
  explicit LineForms(const Document& legal);

  [[nodiscard]] bool allows(const Document& candidate) const;

 private:
  /// Where lines start with a few words again and again, those are commands, and there are no
  /// others.
  std::set<Command> commands_;
  std::size_t other_lines_ = 0;
  bool is_loose_;  ///< Whether some list is not plainly counted.
  std::size_t uncounted_lists_;
};

}  // namespace puli::format::text
