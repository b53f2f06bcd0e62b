// The forms in which one run is told.
#pragma once

#include "base/terminal.hpp"
#include "judge/single_run.hpp"
#include "story/story.hpp"

namespace puli::report {

/// Nothing of the program's printing is cut.
std::string as_text(const judge::SingleRun& run, const Painter& paint);
story::Story as_story(const judge::SingleRun& run);
/// One line.
std::string as_json(const judge::SingleRun& run);

}  // namespace puli::report
