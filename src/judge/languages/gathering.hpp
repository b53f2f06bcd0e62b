// Collects the files of a source, as UTF-8 and under the names that its compiler expects.
#pragma once

#include <set>
#include <string>

#include "judge/languages/bundle.hpp"
#include "judge/languages/program.hpp"

namespace puli::judge {

struct Gathered {
  /// All but its commands.
  Program program;
  /// The main source first.
  Bundle files;
  /// The file or Java class to start.
  std::string main;
  /// The files that another one includes, and that are not compiled by themselves.
  std::set<std::string> included;
  /// The text of headers that are named through "..", and so are not copied.
  std::string outside_headers;
};

/// Throws BadInput.
Gathered gather(const Source& source, Runner& runner);

}  // namespace puli::judge
