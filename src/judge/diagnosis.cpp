#include "judge/diagnosis.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/interrupt.hpp"
#include "base/parallel.hpp"
#include "base/stopwatch.hpp"
#include "judge/languages/builder.hpp"
#include "judge/languages/reading.hpp"
#include "judge/messages.hpp"

namespace puli::judge {
namespace {

constexpr std::size_t kMostFailures = 4;
/// For the first failure; each later one gets a third of it.
constexpr double kShrinkSeconds = 20;
constexpr double kCostlyShrinkSeconds = 6;
/// A larger input that uses up a limit does so by its size, and has nothing to lose.
constexpr std::size_t kLargestCostlyInput = 20'000;

bool is_wrong_answer(const FailureGroup& group) {
  return group.smallest.outcome.verdict == Verdict::wrong_answer;
}

/// The first known mistake that could have printed every output, the right ones too.
std::optional<std::size_t> matching_mistake(const Suite& suite, std::vector<Printed>& printed,
                                            unsigned workers) {
  // Small, wrong outputs rule out most at the least cost.
  std::ranges::stable_sort(printed, {}, [](const Printed& one) {
    return std::pair(one.instance->size(), one.is_right);
  });
  std::vector<char> fits(suite.mistakes().size());
  parallel_for(fits.size(), workers, [&](std::size_t mistake, unsigned /*worker*/) {
    fits[mistake] = std::ranges::all_of(printed, [&](const Printed& one) {
      throw_if_interrupted();
      return one.instance->could_print(mistake, one.output);
    });
  });
  const auto first = std::ranges::find(fits, true);
  return first == fits.end() ? std::nullopt : std::optional<std::size_t>(first - fits.begin());
}

class Diagnosis {
 public:
  Diagnosis(Findings findings, Examiner& examiner, const Source* source, Workshop& workshop)
      : findings_(std::move(findings)),
        examiner_(examiner),
        suite_(examiner.suite()),
        source_(source),
        workshop_(workshop) {}

  std::vector<Failure> failures() {
    std::vector<FailureGroup>& groups = findings_.groups;
    std::ranges::sort(groups, {}, [](const FailureGroup& group) {
      return std::pair(group.smallest.test.size, group.index);
    });
    const auto first_wrong = std::ranges::find_if(groups, is_wrong_answer);
    if (first_wrong != groups.end())
      mistake_ = matching_mistake(suite_, findings_.printed, workshop_.workers());
    // One mistake that explains all wrong answers is one failure, whatever its symptoms.
    if (mistake_)
      groups.erase(std::remove_if(first_wrong + 1, groups.end(), is_wrong_answer), groups.end());
    if (groups.size() > kMostFailures) groups.erase(groups.begin() + kMostFailures, groups.end());

    std::vector<Failure> failures;
    for (const FailureGroup& group : groups) {
      Failure failure = shrunk(group, failures.empty());
      const auto has_same_input = [&](const Failure& known) {
        return known.test.input == failure.test.input;
      };
      if (std::ranges::any_of(failures, has_same_input)) continue;
      // A program that never sees its input fails in every way at once.
      if (blame_file(failure)) return {failure};
      explain(failure);
      failures.push_back(std::move(failure));
    }
    std::ranges::stable_sort(failures, {}, [](const Failure& failure) {
      return std::pair(failure.test.size, failure.test.input.size());
    });
    for (Failure& failure : failures)
      failure.smallest = is_smallest(failure.test.size, failures.front().test.size);
    clear_progress();
    return failures;
  }

 private:
  Failure shrunk(const FailureGroup& group, bool is_first) {
    const auto& [test, outcome] = group.smallest;
    Failure failure{group.smallest, test.origin, test.remake, group.first_bytes};
    if (outcome.verdict == Verdict::wrong_answer) suite_.vouch_for(test, workshop_.runner());
    const bool costly = is_costly(outcome.verdict);
    if (costly &&
        (group.index >= suite_.schedule().large_from || test.input.size() > kLargestCostlyInput))
      return failure;

    // Beside another failure with this verdict, the kind is held too, or both would shrink to one.
    const auto rivals = std::ranges::count(
        findings_.groups, outcome.verdict,
        [](const FailureGroup& other) { return other.smallest.outcome.verdict; });
    const bool holds_kind = rivals > 1 || outcome.verdict == Verdict::runtime_error;
    const auto is_same = [&first = outcome, holds_kind](const Outcome& other) {
      return other.verdict == first.verdict && (!holds_kind || other.kind == first.kind);
    };
    const double budget = (costly ? kCostlyShrinkSeconds : kShrinkSeconds) / (is_first ? 1 : 3);
    const double seconds = findings_.hopeless_seconds() +
                           (outcome.verdict == Verdict::time_limit ? 0 : 3 * outcome.seconds);
    Runner& runner = workshop_.runner();
    const Stopwatch clock;
    std::optional<Test> simplest;
    const auto fails = [&](const Test& simpler) {
      show_progress(msg::shrinking(grouped((simplest ? *simplest : failure.test).input.size())));
      if (!is_same(examiner_.screen(simpler, runner, seconds))) return false;
      simplest = simpler;
      return true;
    };
    suite_.shrink(test, {fails, [&] { return clock.seconds() > budget; }}, runner);
    if (!simplest) return failure;

    Attempted confirmed{*simplest, examiner_.examine(*simplest, runner)};
    if (!is_same(confirmed.outcome)) return failure;
    if (simplest->known_legal) {
      static_cast<Attempted&>(failure) = std::move(confirmed);
    } else {
      failure.unchecked = std::move(confirmed);
    }
    return failure;
  }

  bool blame_file(Failure& failure) const {
    const Program& program = examiner_.program();
    const bool ignores_input =
        program.is_function() ? findings_.failed == findings_.tests : !failure.outcome.read_input;
    const bool is_given_files =
        !program.working_files.empty() || !failure.test.extras.files.empty();
    const std::optional<std::string> file = ignores_input && !is_given_files
                                                ? opened_file(program.text, program.family())
                                                : std::nullopt;
    const Message& advice = program.is_function() ? msg::function_reads_a_file : msg::reads_a_file;
    if (file) failure.outcome.reason = advice(quote(*file));
    failure.smallest = file && is_smallest(failure.test.size, failure.test.size);
    return file.has_value();
  }

  void explain(Failure& failure) {
    Outcome& outcome = failure.outcome;
    const Family family = examiner_.program().family();
    if (outcome.verdict == Verdict::wrong_answer && mistake_ &&
        failure.test.instance->could_print(*mistake_, outcome.output)) {
      failure.mistake = &suite_.mistakes()[*mistake_];
    }
    if (outcome.verdict == Verdict::runtime_error && source_ != nullptr &&
        (family == Family::c || family == Family::cpp)) {
      if (const auto finding = sanitized_finding(failure.test)) outcome.detail = *finding;
    }
  }

  std::optional<std::string> sanitized_finding(const Test& test) {
    show_progress(msg::sanitizing());
    Source source = *source_;
    source.build = Source::Build::sanitized;
    try {
      const Program sanitized = build(source, workshop_, workshop_.runner());
      return sanitizer_finding(sanitized,
                               examiner_.run_other(sanitized, test, workshop_.runner()).errors);
    } catch (const CompileError&) {
      return std::nullopt;  // The sanitizers' libraries are not installed.
    }
  }

  [[nodiscard]] bool is_smallest(std::size_t size, std::size_t smallest_failing) const {
    const std::optional<Suite::Coverage> coverage = suite_.coverage();
    if (!coverage || size > smallest_failing) return false;
    return size == 1 || (size <= coverage->size + 1 && findings_.covered == coverage->count);
  }

  Findings findings_;
  Examiner& examiner_;
  const Suite& suite_;
  const Source* source_;
  Workshop& workshop_;
  std::optional<std::size_t> mistake_;
};

}  // namespace

std::vector<Failure> diagnose(Findings findings, Examiner& examiner, const Source* source,
                              Workshop& workshop) {
  return Diagnosis(std::move(findings), examiner, source, workshop).failures();
}

}  // namespace puli::judge
