// The forms in which a judge's report is told.
#pragma once

#include <string>
#include <vector>

#include "base/terminal.hpp"
#include "diagnose/diagnosis.hpp"
#include "judge/report.hpp"

namespace puli::report {

/// What follows a report's failures.
struct Sequel {
  /// The commands that run the same judging again, and that look for the cause. Either may be
  /// empty.
  std::string repeat = {};
  std::string why = {};
  const diagnose::Diagnosis* diagnosis = nullptr;
};

std::string as_text(const judge::Report& report, const Sequel& sequel, const Painter& paint);
story::Story as_story(const judge::Report& report, const Sequel& sequel);
std::string as_page(const judge::Report& report, const Sequel& sequel);
/// One failure, as a page has it.
story::Section section_of(const judge::Failure& failure, const judge::Report& report);
/// One line.
std::string as_json(const judge::Report& report, const diagnose::Diagnosis* diagnosis = nullptr);

/// Writes the failures as oj tests, under names that are free. Returns those of the inputs.
std::vector<FilePath> save_failures(const judge::Report& report, const FilePath& folder);

}  // namespace puli::report
