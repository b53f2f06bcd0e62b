// A story as one HTML file that needs no network.
#pragma once

#include <string>

#include "story/story.hpp"

namespace puli::story {

std::string render_page(const Story& story);

}  // namespace puli::story
