// The forms in which a judge's report is told.
#pragma once

#include <string>
#include <vector>

#include "base/painter.hpp"
#include "diagnose/diagnosis.hpp"
#include "judge/report.hpp"
#include "report/marks.hpp"
#include "report/wording.hpp"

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
document::Document as_document(const judge::Report& report, const Sequel& sequel);
std::string as_page(const judge::Report& report, const Sequel& sequel);
/// An input or an output, as a page has it: with every blank, and cut only if it is very long.
document::Listing exact_listing(const LabelledText& one);
/// One failure, as a page has it.
document::Section section_of(const judge::Failure& failure, const judge::Report& report);
/// An input on which a program has not ended so far; see Listener::stalled. Neither is a verdict.
std::string stalled_text(const judge::TestResult& result);
document::Document stalled_document(const judge::TestResult& result);
/// One line.
std::string as_json(const judge::Report& report, const diagnose::Diagnosis* diagnosis = nullptr,
                    const std::vector<Mark>& marks = {});

}  // namespace puli::report
