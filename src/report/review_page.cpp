// A review as a page for a study group's leader: members by problems.
#include <algorithm>
#include <set>

#include "base/display.hpp"
#include "base/regex.hpp"
#include "base/strings.hpp"
#include "document/matrix.hpp"
#include "report/members.hpp"
#include "report/messages.hpp"
#include "report/report.hpp"
#include "report/review.hpp"
#include "report/review_wording.hpp"
#include "report/wording.hpp"

namespace puli::report {
namespace {

/// By `Standing`.
std::vector<document::Matrix::Kind> kinds_of_result() {
  using document::Tone;
  return {{msg::kind_failed(), Tone::bad},          {msg::differs_from_others(), Tone::focus},
          {msg::not_judged(), Tone::faint},         {msg::passed_examples_only(), Tone::plain},
          {msg::agrees_with_others(), Tone::plain}, {msg::accepted(), Tone::good}};
}

document::Blocks dispute_blocks(const judge::Report& report) {
  document::Blocks blocks;
  const judge::Dispute& dispute = *report.dispute;
  if (const std::string doubt = doubt_about(dispute.test, report); !doubt.empty())
    blocks.emplace_back(document::Paragraph{doubt});
  blocks.emplace_back(
      document::Listing{msg::label_disputed_input(), dispute.test.input, false, true});
  for (const auto& [output, solutions] : dispute.sides)
    blocks.emplace_back(document::Listing{join(solutions, ", "), output, true, true});
  return blocks;
}

/// Its failure, or else what keeps it from being simply right.
document::Blocks details_of(const ReviewRow& row) {
  using document::Paragraph;
  if (row.was_not_reached) return {};
  if (!row.report) return {Paragraph{row.skipped}};
  const judge::Report& report = *row.report;
  if (!report.failures.empty()) return section_of(report.failures.front(), report).blocks;
  if (report.dispute) return dispute_blocks(report);
  if (report.rests_on_peers) return {};
  std::vector<std::string> sentences = left_out_of(report);
  if (!report.verdict()) sentences.insert(sentences.begin(), report.no_verdict);
  return sentences.empty() ? document::Blocks{}
                           : document::Blocks{Paragraph{join(sentences, "\n")}};
}

/// Each once, in the order in which they first come.
Words distinct(const Words& names) {
  std::set<std::string> seen;
  Words kept;
  std::ranges::copy_if(names, std::back_inserter(kept),
                       [&](const std::string& name) { return seen.insert(name).second; });
  return kept;
}

std::size_t place_of(const Words& names, const std::string& name) {
  return std::ranges::find(names, name) - names.begin();
}

/// A page grows downwards, so whichever are more, members or problems, are the rows.
document::Matrix matrix_of(const std::vector<ReviewRow>& rows) {
  Words problems;
  for (const ReviewRow& row : rows)
    problems.push_back(row.problem.empty() ? msg::unknown_problem() : row.problem);
  const std::optional<Words> found = members_of(rows);
  const Words members = found.value_or(Words(rows.size(), msg::label_result()));
  document::Matrix matrix{.corner = msg::label_problem(),
                          .tally = msg::label_passed(),
                          .rows = distinct(problems),
                          .columns = distinct(members),
                          .kinds = kinds_of_result()};
  std::ranges::sort(matrix.columns);
  if (std::erase(matrix.rows, msg::unknown_problem()) > 0)
    matrix.rows.push_back(msg::unknown_problem());
  const bool are_members_rows = found && matrix.columns.size() >= matrix.rows.size();
  if (are_members_rows) {
    matrix.corner = msg::label_member();
    std::swap(matrix.rows, matrix.columns);
  }

  std::multiset<std::pair<std::string, std::string>> cells;
  for (std::size_t i = 0; i < rows.size(); ++i) cells.emplace(members[i], problems[i]);
  const Words files = short_names(rows);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const ReviewRow& row = rows[i];
    const bool needs_name =
        !found || row.problem.empty() || cells.count({members[i], problems[i]}) > 1;
    document::Section details{
        formatted("{0} · {1}: {2}", found ? members[i] : files[i], problems[i], result_of(row)),
        details_of(row)};
    if (!details.blocks.empty())
      details.blocks.insert(
          details.blocks.begin(),
          document::Paragraph{visible(normalised(row.source.string())), document::Tone::faint});
    matrix.entries.push_back(
        {.row = place_of(matrix.rows, are_members_rows ? members[i] : problems[i]),
         .column = place_of(matrix.columns, are_members_rows ? problems[i] : members[i]),
         .kind = static_cast<std::size_t>(standing_of(row)),
         .text = result_of(row),
         .note = needs_name ? files[i] : "",
         .details = std::move(details)});
  }
  return matrix;
}

}  // namespace

std::string review_as_page(const std::vector<ReviewRow>& rows) {
  const std::string stop = stop_of(rows);
  document::Section opening;
  if (!stop.empty()) opening.blocks.emplace_back(document::Paragraph{stop, document::Tone::bad});
  opening.blocks.emplace_back(document::Paragraph{summary_of(rows)});
  opening.blocks.emplace_back(document::Paragraph{msg::review_page_hint(), document::Tone::faint});
  return document::render_page(
      {stop.empty() ? msg::review_title() : msg::stopped_review_title(), {std::move(opening)}},
      matrix_of(rows));
}

}  // namespace puli::report
