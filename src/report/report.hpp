// The forms in which a judge's report is told.
#pragma once

#include <string>
#include <vector>

#include "base/terminal.hpp"
#include "judge/report.hpp"

namespace puli::report {

/// `repeat` is the command that runs the same judging again.
std::string as_text(const judge::Report& report, const std::string& repeat, const Painter& paint);
std::string as_page(const judge::Report& report, const std::string& repeat);
/// One failure, as a page has it.
story::Section section_of(const judge::Failure& failure, const judge::Report& report);
/// One line.
std::string as_json(const judge::Report& report);

/// Writes the failures as oj tests, under names that are free. Returns those of the inputs.
std::vector<FilePath> save_failures(const judge::Report& report, const FilePath& folder);

}  // namespace puli::report
