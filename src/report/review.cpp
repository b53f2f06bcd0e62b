#include "report/review.hpp"

#include <algorithm>
#include <map>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/regex.hpp"
#include "base/strings.hpp"
#include "document/page.hpp"
#include "report/messages.hpp"
#include "report/report.hpp"
#include "report/wording.hpp"

namespace puli::report {
namespace {

enum class Standing { accepted, examples_only, agrees, differs, failed, not_judged };

Standing standing_of(const ReviewRow& row) {
  if (!row.report) return Standing::not_judged;
  const judge::Report& report = *row.report;
  if (!report.failures.empty()) return Standing::failed;
  if (report.dispute) return Standing::differs;
  if (report.rests_on_peers) return Standing::agrees;
  if (!report.verdict()) return Standing::not_judged;
  return report.rests_on_examples ? Standing::examples_only : Standing::accepted;
}

std::size_t count_of(const std::vector<ReviewRow>& rows, Standing standing) {
  return std::ranges::count(rows, standing, standing_of);
}

std::string result_of(const ReviewRow& row) {
  return row.report ? title_of(*row.report) : msg::not_judged();
}

document::Section dispute_section(const judge::Report& report) {
  document::Section section{title_of(report), {}};
  const judge::Dispute& dispute = *report.dispute;
  if (const std::string doubt = doubt_about(dispute.test, report); !doubt.empty())
    section.blocks.emplace_back(document::Paragraph{doubt});
  section.blocks.emplace_back(document::Listing{msg::label_disputed_input(), dispute.test.input});
  for (const auto& [output, solutions] : dispute.sides)
    section.blocks.emplace_back(document::Listing{join(solutions, ", "), output, true});
  return section;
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

/// Each file's name, after the first folder that not all share: in a study group, its member's. Two
/// files of one problem that would look alike keep their whole paths.
std::vector<std::string> short_names(const std::vector<ReviewRow>& rows) {
  if (rows.empty()) return {};
  const FilePath first = rows.front().source.parent_path();
  std::ptrdiff_t shared = std::distance(first.begin(), first.end());
  for (const ReviewRow& row : rows) {
    const FilePath folder = row.source.parent_path();
    shared =
        std::min(shared, std::distance(first.begin(), std::ranges::mismatch(first, folder).in1));
  }
  const auto key_of = [&](std::size_t i, const std::string& name) {
    return std::pair(rows[i].report ? rows[i].report->problem : "", name);
  };
  std::vector<std::string> names;
  std::vector<std::string> paths;
  std::map<std::pair<std::string, std::string>, int> uses;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    std::vector<std::string> parts(std::next(rows[i].source.begin(), shared), rows[i].source.end());
    paths.push_back(join(parts, "/"));
    if (parts.size() > 2) parts = {parts.front(), "…", parts.back()};
    ++uses[key_of(i, names.emplace_back(join(parts, "/")))];
  }
  for (std::size_t i = 0; i < rows.size(); ++i)
    names[i] = visible(normalised(uses[key_of(i, names[i])] > 1 ? paths[i] : names[i]));
  return names;
}

}  // namespace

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
  if (count_of(rows, Standing::differs) > 0) text += hanging("", msg::dispute_next_step());
  if (count_of(rows, Standing::failed) > 0) text += hanging("", msg::review_next_step());
  return text;
}

std::string review_as_page(const std::vector<ReviewRow>& rows) {
  using document::Tone;
  document::Table table{
      {{msg::label_problem()}, {msg::label_file()}, {msg::label_result()}, {msg::label_reason()}}};
  const std::vector<std::string> names = short_names(rows);
  document::Document page{replace_all(summary_of(rows), "\n", ". "), {{}}};
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const ReviewRow& row = rows[i];
    const Standing standing = standing_of(row);
    const Tone tone = standing == Standing::failed     ? Tone::bad
                      : standing == Standing::accepted ? Tone::good
                      : standing == Standing::differs  ? Tone::focus
                                                       : Tone::faint;
    table.rows.push_back(
        {row.report ? row.report->problem : "", names[i], {result_of(row), tone}, remark_on(row)});
    if (standing != Standing::failed && standing != Standing::differs) continue;
    page.sections.push_back(standing == Standing::failed
                                ? section_of(row.report->failures.front(), *row.report)
                                : dispute_section(*row.report));
    page.sections.back().heading.insert(0, visible(row.source.string()) + ": ");
  }
  page.sections.front() = {msg::label_result(), {std::move(table)}};
  return document::render_page(page);
}

}  // namespace puli::report
