// The report for scripts. Its keys are a promise: see docs/reference/commands.md.
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

#include "report/report.hpp"
#include "report/review.hpp"
#include "report/single_run.hpp"
#include "report/wording.hpp"

namespace puli::report {
namespace {

using Json = nlohmann::ordered_json;

std::string_view name_of(judge::Verdict verdict) {
  constexpr std::array kNames{"accepted",     "wrong-answer",  "time-limit",   "memory-limit",
                              "output-limit", "runtime-error", "compile-error"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json json_of(const std::optional<judge::Witness>& witness) {
  return witness ? Json(witness->lines) : Json();
}

/// At most 4 KB, and no half of a character.
std::string start_of(const std::string& text) {
  std::size_t size = 4096;
  while (size < text.size() && size > 4093 && (text[size] & 0xC0) == 0x80) --size;
  return text.substr(0, size);
}

Json json_of(const judge::TestResult& result) {
  const auto& [test, outcome] = result;
  return {
      {"verdict", name_of(outcome.verdict)},
      {"input", test.input},
      {"expected", test.answer.value_or("")},
      {"got", judge::is_over_a_limit(outcome.verdict) ? start_of(outcome.output) : outcome.output},
      {"reason", outcome.reason + (outcome.detail.empty() ? "" : '\n' + outcome.detail)},
      {"legality", test.is_guessed ? "guessed" : "checked"},
      {"debug", start_of(outcome.debug)}};
}

Json json_of(const judge::Failure& failure) {
  Json json = json_of(static_cast<const judge::TestResult&>(failure));
  if (judge::is_over_a_limit(failure.outcome.verdict) && !failure.origin_command.empty())
    json["reason"] = json["reason"].get<std::string>() + '\n' + failure.origin_command;
  json["mistake"] = failure.mistake ? Json(failure.mistake->name) : Json();
  json["advice"] = failure.mistake ? Json(failure.mistake->advice) : Json();
  json["call"] = or_null(failure.call.source);
  json["witness"] = json_of(failure.witness);
  json["smallest"] = failure.is_smallest;
  json["origin"] = or_null(failure.test.origin);
  json["origin_command"] = or_null(failure.origin_command);
  json["first_input_bytes"] = failure.first_bytes;
  json["unchecked"] = failure.unchecked ? json_of(*failure.unchecked) : Json();
  return json;
}

/// In ASCII, so that no control character of the program's reaches a terminal.
std::string line_of(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

Json json_of(const judge::Report& report) {
  Json failures = Json::array();
  for (const judge::Failure& failure : report.failures) failures.push_back(json_of(failure));
  std::vector<std::string> notes = texts_of(report.notes);
  std::ranges::move(left_out_of(report), std::back_inserter(notes));
  if (!report.verdict()) notes.insert(notes.begin(), report.no_verdict);
  if (report.has_counterexample()) {
    if (std::string doubt = doubt_about(report.failures.front().test, report); !doubt.empty())
      notes.insert(notes.begin(), std::move(doubt));
  }
  Json call_times = Json::object();
  for (const auto& [test, seconds] : report.call_times) call_times[test] = seconds;
  Json traps = Json::array();
  for (const judge::Test& test : report.traps)
    traps.push_back({{"name", test.trap->name}, {"advice", test.trap->advice}});
  return {{"verdict", report.verdict() ? Json(name_of(*report.verdict())) : Json()},
          {"tests", report.tests},
          {"distinct_inputs", report.distinct_inputs},
          {"examples_only", report.rests_on_examples},
          {"failures", failures},
          {"failed_tests", report.failed},
          {"warm_tests", report.warm_tests},
          {"problem", report.problem},
          {"language", or_null(report.language)},
          {"site", or_null(report.site_name)},
          {"time_limit", report.limits.seconds},
          {"memory_limit", report.limits.megabytes},
          {"slowest_seconds", report.slowest},
          {"efficiency_seconds", call_times},
          {"largest_megabytes", report.most_megabytes},
          {"largest_input_bytes", report.largest_input_bytes},
          {"notes", notes},
          {"unread_bounds", report.unread_bounds},
          {"traps", traps},
          {"last_counterexample", !report.last_counterexample ? Json()
                                  : report.last_counterexample == judge::Report::Fate::fixed
                                      ? "fixed"
                                      : "still fails"}};
}

Json json_of(const judge::Dispute& dispute) {
  Json answers = Json::array();
  for (const auto& [output, solutions] : dispute.sides)
    answers.push_back({{"got", output}, {"sources", solutions}});
  return {{"input", dispute.test.input},
          {"got", dispute.sides.at(dispute.own).output},
          {"answers", answers}};
}

Json json_of(const std::vector<diagnose::LineChange>& changes) {
  Json edits = Json::array();
  for (const auto& [line, before, after] : changes)
    edits.push_back({{"line", line}, {"before", before}, {"after", after}});
  return edits;
}

Json json_of(const diagnose::Diagnosis& diagnosis) {
  Json json{
      {"suspects", Json::array()},          {"fix", nullptr},    {"pattern", diagnosis.pattern},
      {"conditions", diagnosis.conditions}, {"growth", nullptr}, {"memory_growth", nullptr}};
  for (const diagnose::Suspect& suspect : diagnosis.suspects)
    json["suspects"].push_back(
        {{"line", suspect.line}, {"reason", suspect.reason}, {"tried", json_of(suspect.tried)}});
  json["edits"] = json_of(diagnosis.fix);
  if (!diagnosis.fix.empty()) json["fix"] = json["edits"].front();
  if (const auto& growth = diagnosis.growth) {
    json[growth->is_memory ? "memory_growth" : "growth"] = {
        {"variable", growth->variable},
        {"exponent", growth->exponent},
        {growth->is_memory ? "megabytes_at_largest" : "seconds_at_largest", growth->largest.cost}};
  }
  return json;
}

Json json_of(const std::vector<Mark>& marks) {
  Json json = Json::array();
  for (const Mark& mark : marks)
    json.push_back(
        {{"line", mark.line}, {"severity", severity_name(mark.severity)}, {"text", mark.text}});
  return json;
}

}  // namespace

std::string as_json(const judge::Report& report, const diagnose::Diagnosis* diagnosis,
                    const std::vector<Mark>& marks) {
  Json json = json_of(report);
  json["diagnostics"] = json_of(marks);
  if (diagnosis != nullptr) {
    json.update(json_of(*diagnosis));
    for (const std::string& remark : diagnosis->remarks) json["notes"].push_back(remark);
  }
  return line_of(json);
}

std::string as_json(const judge::SingleRun& run) {
  Json json = json_of(run);
  json.erase("legality");
  json.update(
      {{"got", run.outcome.output},
       {"debug", run.outcome.debug},
       {"seconds", run.outcome.seconds},
       {"call_seconds", run.outcome.call_seconds ? Json(*run.outcome.call_seconds) : Json()},
       {"megabytes", run.outcome.megabytes},
       {"witness", json_of(run.witness)},
       {"notes", texts_of(run.notes)}});
  if (!run.test.answer) json["expected"] = nullptr;
  if (!run.test.answer && run.outcome.is_accepted()) json["verdict"] = nullptr;
  return line_of(json);
}

std::string as_json(const ReviewRow& row, const std::vector<Mark>& marks) {
  Json json =
      row.report ? json_of(*row.report) : Json{{"verdict", nullptr}, {"skipped", row.skipped}};
  if (row.report && !row.report->verdict()) json["skipped"] = row.report->no_verdict;
  if (row.report) json["dispute"] = row.report->dispute ? json_of(*row.report->dispute) : Json();
  json["diagnostics"] = json_of(marks);
  json["source"] = row.source.string();
  return line_of(json);
}

}  // namespace puli::report
