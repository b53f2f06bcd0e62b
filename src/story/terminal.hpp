// A story as text for a terminal or a pipe.
#pragma once

#include <string>

#include "base/terminal.hpp"
#include "story/story.hpp"

namespace puli::story {

/// Under 300 lines of at most 80 columns. Colour adds nothing that the text does not say.
std::string render_terminal(const Story& story, const Painter& paint);

}  // namespace puli::story
