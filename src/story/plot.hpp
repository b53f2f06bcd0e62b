// A plot as SVG, for the page.
#pragma once

#include <string>

#include "story/story.hpp"

namespace puli::story {

/// It holds numbers alone. The caller writes the labels beside it.
std::string plot_svg(const Plot& plot);

}  // namespace puli::story
