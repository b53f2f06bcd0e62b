#include "judge/memory.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "judge/messages.hpp"
#include "judge/test_maker.hpp"
#include "languages/cache.hpp"

namespace puli::judge {
namespace {

/// Only the input is kept, since the problem may change. Its answer is found anew.
struct Remembered {
  std::string input = {};
  bool is_over_a_limit = false;
  bool is_guessed = false;
  std::optional<double> efficiency_seconds = std::nullopt;
};

std::string cache_key_of(const Memory& memory) { return "counterexample 1\n" + memory.key; }

std::optional<Remembered> recall(const Memory& memory, const Context& context) {
  const auto entry =
      languages::load_from_cache(context.toolchains.cache_folder(), cache_key_of(memory));
  if (!entry || entry->files.size() != 2) return std::nullopt;
  const std::string& marks = entry->files[1].bytes;
  return Remembered{entry->files[0].bytes, marks[0] == '1', marks[1] == '1',
                    to_real(marks.substr(2))};
}

/// Null forgets.
void remember(const Failure* failure, const Memory& memory, const Context& context) {
  constexpr std::size_t kLargestRemembered = 16 << 20;
  languages::Built entry;
  if (failure != nullptr && failure->test.input.size() <= kLargestRemembered) {
    const Test& test = failure->test;
    entry.files = {
        {"input", test.input},
        {"marks", formatted("{0}{1}{2}", is_over_a_limit(failure->outcome.verdict) ? 1 : 0,
                            test.is_guessed ? 1 : 0,
                            test.efficiency_seconds ? shortest(*test.efficiency_seconds) : "")}};
  }
  languages::store_in_cache(context.toolchains.cache_folder(), cache_key_of(memory), entry);
}

/// Nothing where it is no longer a test of the problem.
std::optional<Test> as_test(const Remembered& last, const PreparedProblem& prepared,
                            Runner& runner) {
  for (std::size_t index = 0; index < prepared.schedule.random_from &&
                              set_of(prepared, index).kind == TestSet::Kind::given;
       ++index) {
    if (with_plain_line_ends(draw_test(prepared, index, runner).input) == last.input)
      return make_test(prepared, index, runner);
  }
  const Problem& problem = prepared.problem;
  if (problem.references.empty() || prepared.options.given_only) return std::nullopt;
  // The guess that it came from may have been corrected since.
  if (last.is_guessed && problem.model &&
      format::read_input(problem.model(runner), last.input, false).ending != format::Ending::legal)
    return std::nullopt;
  std::optional<Test> test = with_input(prepared,
                                        {.origin = msg::origin_remembered(),
                                         .origin_is_routine = true,
                                         .is_guessed = last.is_guessed && !problem.is_validated()},
                                        last.input, runner);
  if (test) test->efficiency_seconds = last.efficiency_seconds;
  return test;
}

std::optional<Report> judge_alone(const Remembered& last, const PreparedProblem& prepared,
                                  const Submission& submission, const Context& context) {
  const ContextScope scope(context);
  try {
    const std::optional<Test> test = as_test(last, prepared, context.runners().runner());
    if (!test) return std::nullopt;
    PreparedProblem alone{prepared.problem, prepared.options, {1, 1, 1}};
    alone.options.given_only = true;
    alone.problem.tests = {{.make = [&test](const Draw&, Runner&) { return *test; }}};
    return judge(alone, submission, context);
  } catch (const ProblemFault&) {
    return std::nullopt;  // The whole judging will say so, if it meets the same.
  }
}

}  // namespace

Report judge_again(const PreparedProblem& prepared, const Submission& submission,
                   const Memory& memory, const Context& context) {
  const std::optional<Remembered> last = recall(memory, context);
  // A time-out is too slow to be waited for twice.
  const bool runs_first = last && (memory.is_enough || !last->is_over_a_limit);
  std::optional<Report> first =
      runs_first ? judge_alone(*last, prepared, submission, context) : std::nullopt;
  if (first && first->verdict() == Verdict::compile_error) return *first;
  const bool still_fails = first && !first->failures.empty();
  if (still_fails) first->last_counterexample = Report::Fate::still_fails;
  if (still_fails && memory.is_enough) return *first;

  Report report = judge(prepared, submission, context);
  if (report.verdict() == Verdict::compile_error) return report;
  if (still_fails && report.failures.empty()) {
    report.failures = std::move(first->failures);
    report.failed = 1;
    ++report.tests;
  }
  if (last && (still_fails || std::ranges::any_of(report.failures, [&](const Failure& one) {
                 return one.test.input == last->input;
               }))) {
    report.last_counterexample = Report::Fate::still_fails;
  } else if (first || (last && !runs_first && report.failures.empty() &&
                       report.largest_input_bytes >= last->input.size())) {
    report.last_counterexample = Report::Fate::fixed;
  }
  if (!report.failures.empty() || report.last_counterexample)
    remember(report.failures.empty() ? nullptr : &report.failures.front(), memory, context);
  return report;
}

}  // namespace puli::judge
