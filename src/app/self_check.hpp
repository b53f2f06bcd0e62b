// For a language that a browser cannot run: one file that holds the learner's code, the tests and
// their answers, and prints the smallest test that fails. See docs/reference/self-check.md.
#pragma once

#include <string>

#include "app/app.hpp"

namespace puli::app {

struct SelfCheck {
  std::string name;
  std::string text;
};

/// The solution is neither built nor run. Throws as app.hpp says.
SelfCheck self_check(const Order& order, const Workshop& workshop);

}  // namespace puli::app
