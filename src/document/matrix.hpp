// Many results on one page: a table that the reader sorts and filters, and below it what each
// result has to tell.
#pragma once

#include <string>
#include <vector>

#include "document/document.hpp"

namespace puli::document {

struct Matrix {
  struct Kind {
    std::string name;
    Tone tone;
  };
  struct Entry {
    /// Indices into `rows`, `columns` and `kinds`. A cell may have any number of entries.
    std::size_t row;
    std::size_t column;
    std::size_t kind;
    std::string text;
    /// What tells it from others.
    std::string note = {};
    /// With blocks, the entry is a link to it.
    Section details = {};
  };

  /// The headings above the rows' names, and above their counts of good entries.
  std::string corner = {};
  std::string tally = {};
  std::vector<std::string> rows = {};
  std::vector<std::string> columns = {};
  /// In the order in which a column sorts: what most needs a look comes first.
  std::vector<Kind> kinds = {};
  std::vector<Entry> entries = {};
};

/// The page of `opening`, and then the matrix.
std::string render_page(const Document& opening, const Matrix& matrix);

}  // namespace puli::document
