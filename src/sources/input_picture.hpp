// Draws an input whose format shows that it holds a grid, a graph or a tree.
#pragma once

#include "format/language/format.hpp"
#include "story/story.hpp"

namespace puli::sources {

/// Empty where there is none of them, or they are too large to take in at a glance.
story::Story picture_of_input(const std::shared_ptr<const format::Format>& format,
                              const std::string& input);

}  // namespace puli::sources
