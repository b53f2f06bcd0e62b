#include "diagnose/findings.hpp"

#include <algorithm>
#include <cmath>

#include "base/display.hpp"
#include "base/regex.hpp"
#include "base/strings.hpp"
#include "diagnose/messages.hpp"
#include "diagnose/probed_source.hpp"
#include "judge/causes.hpp"

namespace puli::diagnose {
namespace {

class Examination {
 public:
  Examination(const Laboratory& lab, const Syntax& syntax, const Samples& samples)
      : lab_(lab), syntax_(syntax), samples_(samples), failure_(samples.failing.front()) {}

  Findings findings;

  void find_crash() {
    // One slip often gives a wrong answer on the smallest input, and a crash on another.
    const auto crash = std::ranges::find(samples_.failing, judge::Verdict::runtime_error,
                                         [](const TestResult& one) { return one.outcome.verdict; });
    if (crash == samples_.failing.end()) return;
    const Outcome& outcome = crash->outcome;
    const std::vector<int> lines = lines_named_in(outcome.detail, lab_.original.facts.name);
    if (lines.empty()) return;
    // The fault is as often on an earlier line, which made the bad value.
    constexpr double kCrashWeight = 35;
    // The innermost frame is wherever the stack happened to end, and the others are the call.
    if (outcome.has_filled_stack) return add(lines.back(), msg::stack_is_full(), kCrashWeight);
    add(lab_.language().lists_innermost_frame_last ? lines.back() : lines.front(),
        msg::crashes_here(visible(outcome.kind)), kCrashWeight);
  }

  void find_undefined_behaviour() {
    const auto report = undefined_behaviour(lab_, lab_.original.facts.text, failure_.test);
    if (!report) return;
    findings.is_undefined = true;
    const std::vector<int> lines = lines_named_in(*report, lab_.original.facts.name);
    std::string_view what = lines_of(*report).front();
    if (!lines.empty()) what = what.substr(what.find(": ", lab_.original.facts.name.size()) + 2);
    const Message& sentence =
        contains(what, "integer overflow") ? msg::sanitizer_overflow
        : contains(what, "stack-overflow") ? msg::stack_is_full
        : contains_any(what, std::array{"bounds", "buffer-", "size()", "empty()"})
            ? msg::sanitizer_bounds
            : msg::sanitizer_other;
    add(lines.empty() ? 0 : lines.front(), sentence(clipped(visible(what), 160)));
  }

  /// Some programs overflow on purpose, to hash. So it counts only if passing runs do not.
  void find_overflow() {
    const languages::Diagnostics& language = lab_.language();
    if (language.silent_overflow == nullptr) return;
    const auto program = lab_.build(with_checked_arithmetic(syntax_, language.probe_prefix),
                                    Build::probed, lab_.worker());
    const auto overflow_on = [&](const TestResult& sample) {
      const Outcome outcome = lab_.measure(*program, sample, {}, lab_.worker()).outcome;
      return Regex(R"(puli overflow (\d+) (.*))").find(outcome.debug + '\n' + outcome.detail);
    };
    const auto found = program ? overflow_on(failure_) : std::nullopt;
    if (!found) return;
    const std::vector<TestResult> passing = spread(samples_.passing, 4);
    if (passing.empty() || !std::ranges::all_of(passing, [&](const TestResult& sample) {
          return overflow_on(sample).has_value();
        }))
      add(to_integer((*found)[1]).value_or(0), (*language.silent_overflow)(visible((*found)[2])));
  }

  /// Such a variable changes the output when it is given other bytes to start with.
  void find_unset_variable() {
    const std::vector<const Node*> names = unset_variables(syntax_);
    // Other bytes can lead it down other paths, as an edit can.
    if (lab_.language().fill_variable.empty() || names.empty() || lab_.original.facts.missing_guard)
      return;
    const auto program =
        lab_.build(with_filled_variables(syntax_, lab_.language()), Build::probed, lab_.worker());
    if (!program) return;
    const auto result_with = [&](std::size_t number) {
      const Order order{.edit = number, .most_seconds = samples_.hopeless_seconds(failure_)};
      const Outcome outcome = lab_.measure(*program, failure_, order, lab_.worker()).outcome;
      return std::pair(outcome.verdict, outcome.output);
    };
    const auto with_zeros = result_with(0);
    if (with_zeros != result_with(0)) return;
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (result_with(i + 1) == with_zeros) continue;
      // If zeros do not mend it, some other line has most likely failed to set it.
      const bool is_mended = with_zeros.first == judge::Verdict::accepted;
      add(names[i]->line, msg::read_before_set(visible(names[i]->text)),
          is_mended ? kFindingWeight + 1 : kFindingWeight / 3);
      return;
    }
  }

  void find_deep_recursion(const Program& probed) {
    const languages::Diagnostics& language = lab_.language();
    if (language.recursion_error.empty() || failure_.outcome.kind != language.recursion_error)
      return;
    const Measurement run =
        lab_.measure(probed, failure_, {.meter = Meter::depth, .most_seconds = 4}, lab_.worker());
    const int line = std::ranges::max_element(run.counts) - run.counts.begin();
    const std::string depth = grouped(std::llround(run.deepest_recursion));
    if (run.outcome.verdict != judge::Verdict::accepted &&
        run.outcome.verdict != judge::Verdict::wrong_answer)
      return add(line, msg::recursion_endless(depth), kFindingWeight / 2);
    // The counterexample is the smallest, so the remedy leaves room for the largest.
    constexpr std::string_view kLargestLimit = "10**7";
    const std::string_view limit = run.deepest_recursion < 500'000 ? "10**6" : kLargestLimit;
    add_recursion_remedy(limit, 0);
    if (limit != kLargestLimit) add_recursion_remedy(kLargestLimit, 0.1);
    add(line, msg::recursion_too_deep(depth, formatted(language.recursion_remedy, limit)));
  }

 private:
  void add_recursion_remedy(std::string_view limit, double cost) {
    const std::string remedy = formatted(lab_.language().recursion_remedy, limit);
    std::optional<Edit> edit;
    for (const Node* statement : syntax_.nodes().front().children) {
      if (statement->is("expression_statement") && contains(statement->text, "setrecursionlimit")) {
        edit = {statement->begin, statement->end(), remedy, statement->line};
      } else if (!edit && !statement->is("future_import_statement")) {
        edit = {statement->begin, statement->begin, remedy + '\n', statement->line};
      }
    }
    if (edit) findings.remedies.emplace_back(*edit).cost = cost;
  }

  void add(int line, std::string reason, double weight = kFindingWeight) {
    findings.suspects.push_back({line, std::move(reason), weight});
  }

  const Laboratory& lab_;
  const Syntax& syntax_;
  const Samples& samples_;
  const TestResult& failure_;
};

}  // namespace

std::vector<int> lines_named_in(std::string_view message, const std::string& file) {
  std::vector<int> lines;
  const Regex place(R"((?<![\w-])\x01(?:", line |: line |:)(\d{1,7}))");
  for (const Groups& groups : place.find_all(replace_all(message, file, "\1")))
    lines.push_back(to_integer(groups[1]).value_or(0));
  return lines;
}

std::optional<std::string> undefined_behaviour(const Laboratory& lab, const std::string& text,
                                               const Test& test) {
  // The original's sanitized build may be in the cache.
  const auto edited = text == lab.original.facts.text ? std::nullopt : std::optional(text);
  return lab.tests_of(lab.original, lab.prepared)
      .sanitizer_finding(lab.original, edited, test, lab.context);
}

Findings examine(const Laboratory& lab, const Syntax& syntax, const Program* probed,
                 const Samples& samples) {
  Examination examination(lab, syntax, samples);
  if (!judge::is_over_a_limit(samples.failing.front().outcome.verdict))
    examination.find_undefined_behaviour();
  if (!examination.findings.is_undefined) examination.find_crash();
  examination.find_overflow();
  examination.find_unset_variable();
  if (probed != nullptr) examination.find_deep_recursion(*probed);
  return std::move(examination.findings);
}

}  // namespace puli::diagnose
