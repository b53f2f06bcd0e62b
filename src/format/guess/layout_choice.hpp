// Tells which of the layouts that fit the samples a problem most likely has.
#pragma once

#include "format/guess/layout.hpp"

namespace puli::format::guess {

/// How unlikely the layout is, on a logarithmic scale that serves only to compare layouts of the
/// same samples. `ends_with_marker` says that each sample ends with a line such as "0 0".
double doubt_of(const Layout& layout, const Contents& contents, bool ends_with_marker);

}  // namespace puli::format::guess
