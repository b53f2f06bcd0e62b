#include "workbench/news.hpp"

#include <nlohmann/json.hpp>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "diagnose/findings.hpp"
#include "document/page.hpp"
#include "report/diagnosis.hpp"
#include "report/excerpt.hpp"
#include "report/input_shape.hpp"
#include "report/messages.hpp"
#include "report/report.hpp"
#include "report/single_run.hpp"
#include "report/wording.hpp"
#include "workbench/messages.hpp"

namespace puli::workbench {
namespace {

using judge::Verdict;

bool is_too_long_to_read(std::string_view text) {
  return text.size() > 1500 || report::line_count(text) > 60;
}

/// Unlike an excerpt, it keeps the blanks at the ends of lines.
std::string visible_lines(std::string_view text) {
  Words lines;
  for (const std::string_view line : lines_of(text))
    lines.push_back(visible(replace_all(line, "\t", "    ")));
  return join(lines, "\n");
}

Json text_news(const report::LabelledText& one) {
  return {{"label", one.label},
          {"text", is_too_long_to_read(one.text)
                       ? join(report::excerpt(one.text, 14, 160, one.focus), "\n")
                       : visible_lines(one.text)}};
}

Json example_news(const report::Example& example, const languages::Signature& function) {
  Json texts = Json::array();
  for (const report::LabelledText& one : example.texts) texts.push_back(text_news(one));
  // An input with its names is never long.
  if (const std::string_view input = example.texts.front().text;
      is_too_long_to_read(input) && (function.name.empty() || parse_arguments(input))) {
    const report::InputShape shape = report::shape_of_input(input, function.names);
    texts[0]["text"] = shape.start;
    texts[0]["shape"] = shape.facts;
  }
  return {{"introduction", example.introduction}, {"texts", std::move(texts)}};
}

Json field_news(const report::Field& field) {
  const bool is_sentence = field.form == report::Field::Form::sentence;
  Json news{
      {"label", field.label},
      {"text",
       is_sentence
           ? field.text
           : join(report::excerpt(replace_all(field.text, "\t", "    "), 200, 2000, 0), "\n")},
      {"isListing", !is_sentence}};
  if (field.picture != nullptr) news["html"] = document::render_sections({{"", {*field.picture}}});
  return news;
}

/// Where the compiler or the runtime says that it went wrong; 0 for nowhere.
int line_of_error(const judge::Outcome& outcome, const languages::Language& language) {
  std::string_view extensions = language.extensions;
  const std::string file = std::string("solution").append(take_word(extensions));
  std::vector<int> lines;
  if (outcome.verdict == Verdict::compile_error)
    lines = diagnose::lines_named_in(first_error_line(outcome.detail), file);
  if (lines.empty()) lines = diagnose::lines_named_in(outcome.detail, file);
  if (lines.empty()) return 0;
  return language.diagnostics.lists_innermost_frame_last ? lines.back() : lines.front();
}

/// A `Case`.
Json case_news(const judge::Failure& failure, const report::FailureWording& wording,
               const languages::Signature& function) {
  constexpr std::size_t kLargestSent = 1 << 20;
  Json news{{"title", wording.title}, {"examples", Json::array()}, {"fields", Json::array()}};
  for (const report::Example& example : wording.examples)
    news["examples"].push_back(example_news(example, function));
  const bool is_origin_news =
      !failure.test.origin.empty() &&
      (!failure.test.origin_is_routine || is_too_long_to_read(failure.test.input));
  for (const report::Field& field : wording.fields) {
    // The commands that make an input are for a terminal.
    const bool is_wanted =
        !field.is_about_origin || (is_origin_news && field.form != report::Field::Form::command);
    if (!is_wanted || field.text.empty()) continue;
    if (field.form == report::Field::Form::steps)
      news["witness"] = field_news(field);
    else
      news["fields"].push_back(field_news(field));
  }
  if (failure.picture) news["html"] = document::render_sections(failure.picture->sections);
  if (!wording.examples.empty() && failure.test.input.size() <= kLargestSent)
    news["input"] = failure.test.input;
  return news;
}

std::string_view tone_of(const judge::Report& report) {
  if (!report.failures.empty()) return "bad";
  return report.verdict() && !report.rests_on_examples ? "good" : "open";
}

Json changes_news(const std::vector<diagnose::LineChange>& changes) {
  Json all = Json::array();
  for (const auto& [line, before, after] : changes)
    all.push_back({{"line", line}, {"before", before}, {"after", after}});
  return all;
}

}  // namespace

Json report_news(const app::Judged& judged, const languages::Language& language) {
  const judge::Report& report = judged.report;
  Json cases = Json::array();
  for (const judge::Failure& failure : report.failures) {
    cases.push_back(
        case_news(failure, report::wording_of(failure, report), judged.problem.harness.function));
    cases.back()["line"] = line_of_error(failure.outcome, language);
  }
  Words sentences;
  if (report.failures.empty()) sentences = report::extent_of(report);
  Words notes = texts_of(report.notes);
  if (!report.failures.empty() && !report.site_title.empty())
    notes.push_back(report::msg::by_rules_of(report.site_title));
  Words summary;
  if (report.has_counterexample())
    summary.push_back(msg::tests_failed(grouped(report.failed), grouped(report.tests)));
  if (report.verdict() == Verdict::accepted)
    summary.push_back(msg::tests_passed(grouped(report.distinct_inputs)));
  if (report.last_counterexample) summary.push_back(report::fate_of_last(report));
  return {{"tone", tone_of(report)},
          {"title", report::title_of(report)},
          {"summary", join(summary, " ")},
          {"canAskWhy", report.has_counterexample()},
          {"sentences", sentences},
          {"cases", std::move(cases)},
          {"leftOut", report::left_out_of(report)},
          {"notes", notes}};
}

Json run_news(const app::Traced& traced, const languages::Language& language) {
  const judge::SingleRun& run = traced.run;
  judge::Failure shown{run};
  shown.test.origin.clear();
  shown.witness = run.witness;
  report::FailureWording wording = report::wording_of(shown, {});
  if (!wording.examples.empty()) {
    std::vector<report::LabelledText>& texts = wording.examples.front().texts;
    texts.front().label = msg::label_input();
    if (run.outcome.is_accepted() && trim(run.outcome.output).empty())
      texts.push_back({report::msg::label_got(), run.outcome.output});
  }
  Json one = case_news(shown, wording, {});
  one["line"] = line_of_error(run.outcome, language);
  // An output that nothing could check is neither right nor wrong.
  Json news{{"tone", !run.outcome.is_accepted() ? "bad"
                     : run.test.answer          ? "good"
                                                : "open"},
            {"title", report::verdict_of(run)},
            {"summary", report::usage_of(run)},
            {"sentences", texts_of(run.notes)},
            {"cases", Json::array({std::move(one)})}};
  if (!traced.steps.trace.empty())
    news["html"] =
        document::render_sections({{"", report::diagnosis_sections(traced.steps).back().blocks}});
  else if (!traced.steps.lines.empty())
    news["sentences"].push_back(msg::cannot_trace());
  return news;
}

Json early_news(const judge::TestResult& failure) {
  const judge::Failure whole{failure};
  return {{"tone", "bad"},
          {"title", report::title_of(whole)},
          {"isEarly", true},
          {"cases", Json::array({case_news(whole, report::wording_of(whole, {}), {})})}};
}

Json stalled_news(const judge::TestResult& result) {
  Json news = document_news(report::stalled_document(result));
  news["summary"] = result.outcome.reason;
  news["isEarly"] = true;
  return news;
}

Json document_news(const document::Document& document) {
  return {{"tone", "open"},
          {"title", document.title},
          {"html", document::render_sections(document.sections)}};
}

Json diagnosis_news(diagnose::Diagnosis diagnosis) {
  Json suspects = Json::array();
  for (const diagnose::Suspect& suspect : std::exchange(diagnosis.suspects, {})) {
    suspects.push_back({{"line", suspect.line},
                        {"code", diagnosis.lines.at(suspect.line - 1)},
                        {"reason", suspect.reason},
                        {"tried", changes_news(suspect.tried)}});
  }
  // The page has the first section's heading above the suspects.
  std::vector<document::Section> rest = report::diagnosis_sections(diagnosis);
  rest.front().heading.clear();
  return {{"suspects", std::move(suspects)},
          {"fix", changes_news(diagnosis.fix)},
          {"html", document::render_sections(rest)}};
}

}  // namespace puli::workbench
