// A package as a suite: its fixed tests, then its generators in turn.
#pragma once

#include <memory>

#include "judge/suite.hpp"
#include "judge/suites/package.hpp"

namespace puli::judge {

/// Headers such as testlib.h are looked for in `include_folders`, and in the checkout round each
/// source.
std::unique_ptr<Suite> external_suite(Package package, const TestOptions& options,
                                      const std::vector<FilePath>& include_folders);

}  // namespace puli::judge
