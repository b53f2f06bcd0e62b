// Many solutions' reports, told together.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/painter.hpp"
#include "base/path.hpp"
#include "judge/report.hpp"
#include "report/marks.hpp"

namespace puli::report {

struct ReviewRow {
  FilePath source;
  std::optional<judge::Report> report = std::nullopt;
  /// Without a report: why.
  std::string skipped = {};
  /// Its name, also without a report. Empty where it is not known.
  std::string problem = {};
  /// The review was stopped before it had judged this file.
  bool was_not_reached = false;
};

/// 1 if a solution failed or two differ, 3 if none was judged, and otherwise 0.
int exit_code_of(const std::vector<ReviewRow>& rows);

std::string review_as_text(const std::vector<ReviewRow>& rows, const Painter& paint);
std::string review_as_page(const std::vector<ReviewRow>& rows);
/// One line.
std::string as_json(const ReviewRow& row, const std::vector<Mark>& marks = {});

}  // namespace puli::report
