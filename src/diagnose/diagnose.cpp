#include "diagnose/diagnose.hpp"

#include <algorithm>
#include <atomic>

#include "base/strings.hpp"
#include "diagnose/fix_search.hpp"
#include "diagnose/growth.hpp"
#include "diagnose/messages.hpp"
#include "diagnose/patterns.hpp"
#include "diagnose/probed_source.hpp"
#include "diagnose/trace.hpp"
#include "judge/causes.hpp"

namespace puli::diagnose {
namespace {

/// Above this, edits and their runs would be too many to be of use.
constexpr std::size_t kLargestExamined = 100'000;

class FailureWatcher : public judge::Listener {
 public:
  explicit FailureWatcher(judge::Listener& next) : next_(next) {}

  void progress(const std::string& text) override { next_.progress(text); }
  void note(const Note& note) override { next_.note(note); }
  void stalled(const TestResult& result) override { next_.stalled(result); }
  void failure(const TestResult& result) override {
    has_failed = true;
    next_.failure(result);
  }

  std::atomic<bool> has_failed = false;

 private:
  judge::Listener& next_;
};

/// Cuts the suspects down to the likeliest lines. A line's finding is told beside its edit.
void settle_suspects(Diagnosis& diagnosis, const std::vector<Suspect>& findings) {
  constexpr std::size_t kMostSuspects = 3;
  std::vector<Suspect> all = std::exchange(diagnosis.suspects, {});
  all.insert(all.end(), findings.begin(), findings.end());
  std::ranges::sort(all, {}, [](const Suspect& one) { return std::pair(-one.weight, one.line); });
  for (Suspect& one : all) {
    const bool is_known = one.line > 0 && one.line <= std::ssize(diagnosis.lines);
    if (!is_known) diagnosis.remarks.insert(diagnosis.remarks.begin(), one.reason);
    const bool is_needless = !diagnosis.suspects.empty() && one.weight <= kCoverageWeight;
    if (!is_known || is_needless ||
        (diagnosis.suspects.size() >= kMostSuspects && one.weight < kFixWeight) ||
        std::ranges::count(diagnosis.suspects, one.line, &Suspect::line) > 0)
      continue;
    for (const Suspect& finding : findings) {
      if (finding.line == one.line && finding.reason != one.reason)
        one.reason = finding.reason + '\n' + one.reason;
    }
    diagnosis.suspects.push_back(std::move(one));
  }
}

std::vector<std::string> source_lines(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : lines_of(text))
    lines.emplace_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
  return lines;
}

/// It adds to its last two arguments as it goes, since it may be stopped at any moment.
void investigate(const Laboratory& lab, const judge::Report& report, Diagnosis& diagnosis,
                 std::vector<Suspect>& found) {
  constexpr std::size_t kMostSamples = 300;
  const judge::Failure& failure = report.failures.front();
  const languages::Diagnostics& language = lab.language();
  const std::string& text = lab.original.facts.text;
  diagnosis.lines = source_lines(text);
  judge::Listener& listener = lab.context.listener;

  std::optional<Syntax> syntax;
  std::shared_ptr<const Program> probed;
  if (language.grammar.empty() || text.size() > kLargestExamined) {
    diagnosis.remarks.push_back(language.grammar.empty() ? msg::cannot_read_language()
                                                         : msg::source_too_long());
  } else {
    listener.progress(msg::probing());
    syntax.emplace(language.grammar, text);
    const std::string counted =
        language.probe_prefix.empty() ? text : with_edits(*syntax, language.probe_prefix, {}).text;
    probed = lab.build(counted, Build::probed, lab.worker());
  }

  const judge::Verdict verdict = failure.outcome.verdict;
  const bool is_costly =
      verdict == judge::Verdict::time_limit || verdict == judge::Verdict::memory_limit;
  if (is_costly) {
    diagnosis.growth = measure_growth(lab, probed.get(), failure);
    if (probed && diagnosis.growth && diagnosis.growth->small_copy)
      found = costly_lines(lab, *probed, failure, diagnosis.growth->small_copy);
    if (probed && found.empty()) found = costly_lines(lab, *probed, failure);
    // One that hangs on a small input has a slip like any other.
    if (diagnosis.growth && failure.test.input.size() > 200) return;
  }
  if (probed && !diagnosis.growth) diagnosis.trace = trace_of(lab, *probed, failure);

  listener.progress(msg::comparing_tests());
  Samples samples;
  for (const judge::Failure& one : report.failures) {
    if (one.unchecked) samples.add(*one.unchecked);
    samples.add(one);
  }
  add_tests(lab, lab.prepared, kMostSamples, samples);
  judge::TestRunner tests = lab.tests_of(lab.original, lab.prepared);
  if (const auto varies =
          is_costly ? std::nullopt : judge::varying_result(failure, tests, lab.worker())) {
    if (!contains(failure.outcome.reason, *varies)) diagnosis.remarks.push_back(*varies);
  } else {
    find_patterns(lab, samples, diagnosis);
  }
  if (!syntax) return;
  listener.progress(msg::probing());
  Findings findings = examine(lab, *syntax, probed.get(), samples);
  findings.suspects.insert(findings.suspects.end(), found.begin(), found.end());
  found = findings.suspects;
  search_for_fix(lab, *syntax, probed, samples, findings, diagnosis);
}

}  // namespace

Explained judge_and_diagnose(const judge::PreparedProblem& prepared, const Subject& subject,
                             double seconds, const judge::Context& context) {
  const Stopwatch clock;
  Explained result;
  try {
    // With a failure at hand, shrinking it further is worth less than explaining it.
    FailureWatcher watcher(context.listener);
    const auto is_due = [&] { return clock.seconds() > seconds * (watcher.has_failed ? 0.5 : 1); };
    result.report = judge::judge(prepared, subject.program, subject.options,
                                 context.heard_by(watcher).until(is_due));
  } catch (const Stopped&) {
    if (context.stop.stop_requested()) throw;
    const LocaleScope scope(context.locale);
    throw CannotFinish(msg::no_verdict_in_time());
  }
  if (result.report.has_counterexample())
    result.diagnosis =
        diagnose(prepared, subject, result.report, seconds - clock.seconds(), context);
  return result;
}

Diagnosis diagnose(const judge::PreparedProblem& prepared, const Subject& subject,
                   const judge::Report& report, double seconds, const judge::Context& context) {
  const Stopwatch clock;
  const judge::Context limited = context.until([&] { return clock.seconds() > seconds; });
  const judge::ContextScope scope(limited);
  Diagnosis diagnosis;
  std::vector<Suspect> findings;
  try {
    investigate(Laboratory(prepared, subject, seconds, limited), report, diagnosis, findings);
  } catch (const Stopped&) {
    if (diagnosis.fix.empty()) diagnosis.remarks.push_back(msg::search_cut_short());
  }
  settle_suspects(diagnosis, findings);
  if (!diagnosis.suspects.empty()) return diagnosis;
  const judge::Failure& failure = report.failures.front();
  diagnosis.remarks.push_back(msg::no_line_found());
  if (failure.outcome.verdict != judge::Verdict::wrong_answer) return diagnosis;
  if (failure.witness) diagnosis.remarks.push_back(msg::compare_with_witness());
  diagnosis.last_values = changed_values(diagnosis.trace);
  return diagnosis;
}

Diagnosis trace_run(const judge::PreparedProblem& prepared, const Subject& subject,
                    const judge::TestResult& run, const judge::Context& context) {
  constexpr double kSeconds = 20;
  const Laboratory lab(prepared, subject, kSeconds, context);
  const std::string& text = subject.program.facts.text;
  Diagnosis diagnosis{.lines = source_lines(text)};
  if (!can_trace(lab.language()) || text.size() > kLargestExamined) return diagnosis;
  if (const auto probed = lab.build(text, Build::probed, lab.worker()))
    diagnosis.trace = trace_of(lab, *probed, run);
  return diagnosis;
}

}  // namespace puli::diagnose
