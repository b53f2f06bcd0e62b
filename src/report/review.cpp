#include "report/review.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "report/messages.hpp"
#include "report/report.hpp"
#include "report/wording.hpp"
#include "story/page.hpp"

namespace puli::report {
namespace {

bool has_failed(const ReviewRow& row) { return row.report && !row.report->failures.empty(); }

/// A pass on nothing but samples must not read as one on every test.
bool has_passed_samples_only(const ReviewRow& row) {
  return row.report && !has_failed(row) && !row.report->has_generated_tests;
}

std::string result_of(const ReviewRow& row) {
  return !row.report                    ? msg::not_judged()
         : has_passed_samples_only(row) ? msg::passed_samples_only()
                                        : title_of(*row.report);
}

std::string first_line_of(std::string_view text) { return visible(take_line(text)); }

/// The counterexample, or why there is none.
std::string remark_on(const ReviewRow& row) {
  if (!has_failed(row)) return first_line_of(row.skipped);
  const judge::Failure& failure = row.report->failures.front();
  std::string reason = first_line_of(failure.outcome.reason);
  if (failure.outcome.verdict == judge::Verdict::compile_error && !failure.outcome.detail.empty())
    return clipped(visible(first_error_line(failure.outcome.detail)), 160);
  const std::string& input = failure.test.input;
  if (input.size() > 200 || trim(input).empty()) return reason;
  return formatted("{0} → {1}", on_one_line(input, 60), reason);
}

std::string summary_of(const std::vector<ReviewRow>& rows) {
  const auto count = [&](const auto& is_such) { return std::ranges::count_if(rows, is_such); };
  const auto skipped = count([](const ReviewRow& row) { return !row.report; });
  const auto failed = count(has_failed);
  const auto samples = count(has_passed_samples_only);
  return msg::review_summary(rows.size(), std::ssize(rows) - skipped - failed - samples, samples,
                             failed, skipped);
}

/// The end of each path: as little as tells it from the others of its problem.
std::vector<std::string> short_names(const std::vector<ReviewRow>& rows) {
  const auto problem_of = [](const ReviewRow& row) {
    return row.report ? row.report->problem : "";
  };
  std::vector<std::string> names;
  for (const ReviewRow& row : rows) {
    std::string name = row.source.filename();
    for (const ReviewRow& other : rows) {
      if (&other == &row || other.source.filename() != name || problem_of(other) != problem_of(row))
        continue;
      const FilePath own = *std::ranges::mismatch(row.source, other.source).in1;
      name = own / (own == row.source.parent_path().filename() ? "" : "…") / name;
    }
    names.push_back(visible(name));
  }
  return names;
}

}  // namespace

std::string review_as_text(const std::vector<ReviewRow>& rows, const Painter& paint) {
  constexpr std::size_t kColumn = 24;
  const auto cell = [](const std::string& text) {
    return pad_right(clipped(text, kColumn), kColumn + 2);
  };
  const std::vector<std::string> names = short_names(rows);
  std::string text = paint(Style::bold, cell(msg::label_problem()) + cell(msg::label_file()) +
                                            msg::label_result()) +
                     '\n';
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const ReviewRow& row = rows[i];
    const Style style = has_failed(row)                               ? Style::red
                        : row.report && !has_passed_samples_only(row) ? Style::green
                                                                      : Style::yellow;
    text += cell(row.report ? row.report->problem : "-") + cell(names[i]) +
            paint(style, result_of(row)) + '\n';
    if (const std::string remark = remark_on(row); !remark.empty())
      text += paint(Style::dim, hanging("    ", remark));
  }
  text += '\n' + hanging("", summary_of(rows));
  if (const auto failed = std::ranges::find_if(rows, has_failed); failed != rows.end())
    text += hanging("", msg::review_next_step());
  return text;
}

std::string review_as_page(const std::vector<ReviewRow>& rows) {
  using story::Tone;
  story::Table table{
      {{msg::label_problem()}, {msg::label_file()}, {msg::label_result()}, {msg::label_reason()}}};
  const std::vector<std::string> names = short_names(rows);
  story::Story page{summary_of(rows), {{}}};
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const ReviewRow& row = rows[i];
    const Tone tone = has_failed(row)                               ? Tone::bad
                      : row.report && !has_passed_samples_only(row) ? Tone::good
                                                                    : Tone::faint;
    table.rows.push_back(
        {row.report ? row.report->problem : "", names[i], {result_of(row), tone}, remark_on(row)});
    if (!has_failed(row)) continue;
    page.sections.push_back(section_of(row.report->failures.front(), *row.report));
    page.sections.back().heading.insert(0, visible(row.source.string()) + ": ");
  }
  page.sections.front() = {msg::label_result(), {std::move(table)}};
  return story::render_page(page);
}

}  // namespace puli::report
