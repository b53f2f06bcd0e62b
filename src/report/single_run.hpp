// The forms in which one run is told.
#pragma once

#include "base/painter.hpp"
#include "document/document.hpp"
#include "judge/single_run.hpp"

namespace puli::report {

std::string verdict_of(const judge::SingleRun& run);
/// Its time and memory; empty for a program that did not compile.
std::string usage_of(const judge::SingleRun& run);

/// Nothing of the program's printing is cut.
std::string as_text(const judge::SingleRun& run, const Painter& paint);
document::Document as_document(const judge::SingleRun& run);
/// One line.
std::string as_json(const judge::SingleRun& run);

}  // namespace puli::report
