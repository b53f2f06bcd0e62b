// What a report says about the lines of a source, for an editor to show beside them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagnose/diagnosis.hpp"
#include "judge/report.hpp"
#include "judge/single_run.hpp"
#include "languages/source.hpp"

namespace puli::report {

/// An error is a failure. A warning is a suspect line, or a judging that settles nothing. A note is
/// a fix, or whatever else is worth knowing.
enum class Severity { error, warning, note };

/// "error", "warning" or "note", as compilers have them in every locale.
std::string_view severity_name(Severity severity);

struct Mark {
  /// From 1, and never past the source's end.
  int line = 1;
  Severity severity = Severity::error;
  /// One line, safe to print.
  std::string text = {};
  /// False for what is about the whole program. That stands at the function's first line.
  bool is_placed = false;
};

/// `source` is the file or the text that was judged. `diagnosis` may be null. There are none for a
/// pass in which every check ran.
std::vector<Mark> marks_of(const judge::Report& report, const diagnose::Diagnosis* diagnosis,
                           const languages::Source& source);
std::vector<Mark> marks_of(const judge::SingleRun& run, const languages::Source& source);
/// For a source that has no report, and why.
Mark mark_of(Severity severity, std::string_view text, const languages::Source& source);

/// A line "FILE:LINE: error: TEXT" for each.
std::string as_diagnostics(const std::vector<Mark>& marks, std::string_view file);

}  // namespace puli::report
