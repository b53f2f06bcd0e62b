#include "report/review.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "report/members.hpp"
#include "report/messages.hpp"
#include "report/review_wording.hpp"
#include "report/wording.hpp"

namespace puli::report {
namespace {

std::size_t count_of(const std::vector<ReviewRow>& rows, Standing standing) {
  return std::ranges::count(rows, standing, standing_of);
}

std::string first_line_of(std::string_view text) { return visible(take_line(text)); }

std::string failure_remark(const judge::Failure& failure) {
  std::string reason = first_line_of(failure.outcome.reason);
  if (failure.outcome.verdict == judge::Verdict::compile_error && !failure.outcome.detail.empty())
    return clipped(visible(first_error_line(failure.outcome.detail)), 160);
  const std::string& input = failure.test.input;
  if (input.size() > 200 || trim(input).empty()) return reason;
  return formatted("{0} → {1}", on_one_line(input, 60), reason);
}

/// The counterexample, or why there is none.
std::string remark_on(const ReviewRow& row) {
  if (!row.report) return first_line_of(row.skipped);
  const judge::Report& report = *row.report;
  if (report.failures.empty() && !report.dispute)
    return report.rests_on_peers ? "" : report.no_verdict;
  const bool has_failed = !report.failures.empty();
  const std::string doubt =
      doubt_about(has_failed ? report.failures.front().test : report.dispute->test, report);
  return (doubt.empty() ? "" : doubt + '\n') +
         (has_failed ? failure_remark(report.failures.front()) : dispute_text(*report.dispute));
}

}  // namespace

Standing standing_of(const ReviewRow& row) {
  if (!row.report) return Standing::not_judged;
  const judge::Report& report = *row.report;
  if (!report.failures.empty()) return Standing::failed;
  if (report.dispute) return Standing::differs;
  if (report.rests_on_peers) return Standing::agrees;
  if (!report.verdict()) return Standing::not_judged;
  return report.rests_on_examples ? Standing::examples_only : Standing::accepted;
}

std::string result_of(const ReviewRow& row) {
  if (row.was_not_reached) return msg::not_reached();
  return row.report ? title_of(*row.report) : msg::not_judged();
}

std::string summary_of(const std::vector<ReviewRow>& rows) {
  const std::size_t differing = count_of(rows, Standing::differs);
  const std::size_t compared = differing + count_of(rows, Standing::agrees);
  const std::size_t others = rows.size() - compared;
  std::vector<std::string> lines;
  if (others > 0) {
    lines.push_back(msg::review_summary(
        others, count_of(rows, Standing::accepted), count_of(rows, Standing::examples_only),
        count_of(rows, Standing::failed), count_of(rows, Standing::not_judged)));
  }
  if (compared > 0) lines.push_back(msg::peers_summary(compared, differing));
  return join(lines, "\n");
}

std::string stop_of(const std::vector<ReviewRow>& rows) {
  const auto left = std::ranges::count(rows, true, &ReviewRow::was_not_reached);
  return left == 0 ? "" : msg::review_stopped(left, rows.size());
}

int exit_code_of(const std::vector<ReviewRow>& rows) {
  if (count_of(rows, Standing::failed) + count_of(rows, Standing::differs) > 0) return kNotRight;
  return count_of(rows, Standing::not_judged) == rows.size() ? kCannotFinish : kDone;
}

std::string review_as_text(const std::vector<ReviewRow>& rows, const Painter& paint) {
  constexpr std::size_t kColumn = 24;
  const std::vector<std::string> names = short_names(rows);
  // A name is never cut, since its end may be all that tells two files apart.
  const auto start_of = [](const std::string& problem, const std::string& name) {
    return pad_right(clipped(problem, kColumn), kColumn + 2) + pad_right(name, kColumn) + "  ";
  };
  std::string text =
      paint(Style::bold, start_of(msg::label_problem(), msg::label_file()) + msg::label_result()) +
      '\n';
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const ReviewRow& row = rows[i];
    if (row.was_not_reached) continue;
    const Standing standing = standing_of(row);
    const Style style = standing == Standing::failed     ? Style::red
                        : standing == Standing::accepted ? Style::green
                                                         : Style::yellow;
    text += start_of(row.report ? row.report->problem : "-", names[i]) +
            paint(style, result_of(row)) + '\n';
    if (const std::string remark = remark_on(row); !remark.empty())
      text += paint(Style::dim, hanging("    ", remark));
  }
  text += '\n' + hanging("", summary_of(rows));
  if (const std::string stop = stop_of(rows); !stop.empty()) text += hanging("", stop);
  if (count_of(rows, Standing::differs) > 0) text += hanging("", msg::dispute_next_step());
  if (count_of(rows, Standing::failed) > 0) text += hanging("", msg::review_next_step());
  return text;
}

}  // namespace puli::report
