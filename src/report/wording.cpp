#include "report/wording.hpp"

#include <array>
#include <ranges>
#include <span>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "report/messages.hpp"

namespace puli::report {
namespace {

/// A browser's time is not to be held against the site's limit, and its memory is hardly known.
std::string usage_of(const judge::Report& report) {
  if (report.slowdown > 1) return msg::slowest_here(fixed(report.slowest * report.slowdown, 2));
  return msg::usage_against_limits(
      fixed(report.slowest, 2), judge::seconds_text(report.limits.seconds),
      fixed(report.most_megabytes, 0), shortest(report.limits.megabytes));
}

using judge::Verdict;
using Form = Field::Form;

std::vector<LabelledText> texts_of(const judge::TestResult& result, const judge::Call& call,
                                   std::string input_label) {
  const auto& [test, outcome] = result;
  const bool is_wrong = outcome.verdict == Verdict::wrong_answer;
  // A checker does not say where, and then the first word that differs is the best place to look.
  std::optional<Difference> place = outcome.difference;
  if (!place && is_wrong)
    place = judge::Comparison{}.check(outcome.output, *test.answer).difference;
  const Difference focus = place.value_or(Difference{});
  std::vector<LabelledText> texts{
      {std::move(input_label), call.named_input.empty() ? test.input : call.named_input}};
  if (test.answer) texts.push_back({msg::label_expected(), *test.answer, focus.in_answer});
  if (is_wrong || !trim(outcome.output).empty())
    texts.push_back({msg::label_got(), outcome.output, focus.in_output});
  return texts;
}

std::string bytes_text(std::size_t bytes) { return msg::bytes(grouped(bytes)); }

std::string verdict_title(Verdict verdict) {
  constexpr std::array kTitles{&msg::accepted,     &msg::wrong_answer, &msg::time_limit,
                               &msg::memory_limit, &msg::output_limit, &msg::runtime_error,
                               &msg::compile_error};
  return (*kTitles.at(static_cast<std::size_t>(verdict)))();
}

}  // namespace

std::string title_of(const judge::Failure& failure) {
  const Verdict verdict = failure.outcome.verdict;
  if (!failure.test.is_guessed) return verdict_title(verdict);
  return verdict == Verdict::wrong_answer ? msg::differs() : msg::on_guess(verdict_title(verdict));
}

std::string title_of(const judge::Report& report) {
  if (!report.failures.empty()) return title_of(report.failures.front());
  if (report.dispute) return msg::differs_from_others();
  if (report.rests_on_peers) return msg::agrees_with_others();
  if (!report.verdict()) return msg::no_verdict();
  return report.rests_on_examples ? msg::passed_examples_only() : msg::accepted();
}

std::string headline(const judge::Report& report) {
  std::string program = report.language.empty()
                            ? report.program
                            : formatted("{0} ({1})", report.program, report.language);
  if (report.verdict() == Verdict::compile_error) return program;
  if (!report.verdict()) return msg::program_on_problem(program, report.problem);
  // An input that came twice shows no more than it did once.
  return report.failures.empty()
             ? msg::passed_all(program, report.problem, grouped(report.distinct_inputs))
             : msg::failed_some(program, report.problem, grouped(report.failed),
                                grouped(report.tests));
}

std::string fate_of_last(const judge::Report& report) {
  if (!report.last_counterexample) return "";
  return report.last_counterexample == judge::Report::Fate::fixed ? msg::last_is_fixed()
                                                                  : msg::last_still_fails();
}

std::vector<std::string> extent_of(const judge::Report& report) {
  std::vector<std::string> sentences{report.no_verdict};
  if (report.verdict())
    sentences = {usage_of(report), msg::largest_input(bytes_text(report.largest_input_bytes))};
  if (!report.site_title.empty()) sentences.push_back(msg::by_rules_of(report.site_title));
  return sentences;
}

std::vector<std::string> left_out_of(const judge::Report& report) {
  std::vector<std::string> sentences;
  sentences.reserve(report.unread_bounds.size() + report.left_out.size());
  for (const std::string& line : report.unread_bounds) sentences.push_back(msg::bound_unread(line));
  for (const Note& note : report.left_out) sentences.push_back(note.text());
  return sentences;
}

std::string doubt_about(const judge::Test& test, const judge::Report& report) {
  if (!test.is_guessed || report.unread_bounds.empty()) return "";
  const std::span lines(report.unread_bounds);
  return msg::may_break_unread_bound(
      join(lines.first(std::min<std::size_t>(lines.size(), 3)), "\", \""));
}

std::string dispute_text(const judge::Dispute& dispute) {
  constexpr std::size_t kWidth = 24;
  std::vector<std::string> sides;
  sides.reserve(dispute.sides.size());
  for (const auto& [output, solutions] : dispute.sides)
    sides.push_back(msg::side_returns(solutions.size(), on_one_line(output, kWidth)));
  return msg::dispute(on_one_line(dispute.test.input, 60), join(sides, ", "),
                      on_one_line(dispute.sides.at(dispute.own).output, kWidth));
}

Field field_of(const judge::Witness& witness) {
  return {.label = msg::label_witness(),
          .text = join(witness.lines, "\n"),
          .form = Form::steps,
          .picture = witness.picture ? &*witness.picture : nullptr};
}

FailureWording wording_of(const judge::Failure& failure, const judge::Report& report) {
  const judge::Test& test = failure.test;
  const judge::Outcome& outcome = failure.outcome;
  FailureWording wording{title_of(failure), {}, {}};
  std::vector<Field>& fields = wording.fields;
  if (outcome.verdict == Verdict::compile_error) {
    fields.push_back({"", outcome.detail, Form::listing});
    return wording;
  }
  const Message& label = test.is_guessed       ? msg::label_guessed_input
                         : failure.is_smallest ? msg::label_smallest_input
                                               : msg::label_counterexample;
  wording.examples.push_back({doubt_about(test, report), texts_of(failure, failure.call, label())});
  if (failure.unchecked) {
    const Message& why = report.has_validator ? msg::validator_was_not_run : msg::has_no_validator;
    wording.examples.push_back({why(), texts_of(*failure.unchecked, failure.unchecked_call,
                                                msg::label_unchecked_input())});
  }
  fields.push_back({msg::label_reason(), outcome.reason});
  if (!outcome.detail.empty()) fields.push_back({"", outcome.detail, Form::listing});
  if (failure.witness) fields.push_back(field_of(*failure.witness));
  if (failure.mistake) fields.push_back({msg::label_mistake(), failure.mistake->advice});
  if (!failure.call.source.empty())
    fields.push_back({msg::label_call(), visible(failure.call.source), Form::command});
  // A failure that is shown while the judging goes on has no report yet.
  const bool is_first = !report.failures.empty() && &failure == &report.failures.front();
  for (const judge::Test& trap : report.traps | std::views::take(is_first ? 2 : 0)) {
    const std::string input = clipped(visible(trim(trap.input.substr(0, 200))), 60);
    fields.push_back({msg::label_trap(), trap.generator_command.empty()
                                             ? msg::fails_trap(trap.trap->advice, input)
                                             : trap.trap->advice});
  }
  if (!trim(outcome.debug).empty())
    fields.push_back({msg::label_debug(), outcome.debug, Form::listing});
  if (test.is_guessed && is_first) {
    std::vector<std::string> rules;
    for (const std::string_view line : lines_of(report.guessed_format)) {
      if (line.starts_with(' ')) rules.emplace_back(trim(line.substr(0, line.rfind("  # "))));
    }
    fields.push_back({msg::label_guess(), msg::may_be_illegal(join(rules, "; "))});
  }

  std::string origin = failure.is_shrunk ? msg::shrunk_from(test.origin) : test.origin;
  if (judge::is_over_a_limit(outcome.verdict) && !test.purpose.empty())
    origin = msg::with_purpose(origin, test.purpose);
  fields.push_back({msg::label_origin(), origin, Form::sentence, true});
  if (!failure.origin_command.empty()) {
    const Message& makes = failure.is_shrunk ? msg::label_unshrunk : msg::label_make_it;
    fields.push_back({makes(), failure.origin_command, Form::command, true});
  }
  return wording;
}

}  // namespace puli::report
