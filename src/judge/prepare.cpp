#include "judge/prepare.hpp"

#include <algorithm>
#include <cmath>
#include <exception>

#include "judge/messages.hpp"
#include "judge/test_maker.hpp"

namespace puli::judge {
namespace {

using Kind = TestSet::Kind;

/// Builds a problem's parts on all cores, and drops those that fail and can be done without.
class PartBuilder {
 public:
  PartBuilder(Problem& problem, const Context& context)
      : problem_(problem),
        context_(context),
        has_all_answers_(!problem.tests.empty() &&
                         std::ranges::all_of(problem.tests, &TestSet::has_answers)) {}

  void build_all() {
    for (const Validator& validator : problem_.validators) add(validator.build);
    for (const Checker& checker : problem_.checkers) add(checker.build);
    for (const TestSet& set : problem_.tests) add(set.build);
    add(problem_.format_tests.build);
    // A second reference shows where a validator lets through what the statement rules out.
    const std::size_t wanted = problem_.format_tests.add ? 2 : 1;
    for (std::size_t i = 0; i < problem_.references.size(); ++i) {
      const Reference& reference = problem_.references[i];
      if (i == 0 || (i < wanted && reference.gives_answers) || reference.is_required ||
          is_timed(reference))
        add(reference.build);
    }
    context_.runners().for_each(jobs_.size(),
                                [&](std::size_t job, Runner& runner) { run(*jobs_[job], runner); });
    for (const Checker& checker : problem_.checkers) insist_on(checker.build);
    for (const TestSet& set : problem_.tests) insist_on(set.build);
    keep_built_validators();
    keep_built_references();
  }

 private:
  [[nodiscard]] bool is_timed(const Reference& reference) const {
    return reference.sets_time_limit && problem_.limits.time_multiplier;
  }

  void add(const BuildPart& build) {
    jobs_.push_back(&build);
    faults_[&build] = nullptr;
  }

  void run(const BuildPart& build, Runner& runner) {
    try {
      if (build) build(problem_, context_.toolchains, runner);
    } catch (const CannotFinish&) {
      faults_.at(&build) = std::current_exception();
    }
  }

  void insist_on(const BuildPart& build) const {
    if (faults_.at(&build)) std::rethrow_exception(faults_.at(&build));
  }

  /// Why a part that failed to build can be done without; throws if it cannot.
  [[nodiscard]] std::string excuse(const BuildPart& build, bool is_required) const {
    try {
      insist_on(build);
    } catch (const CannotFinish& error) {
      if (is_required || !has_all_answers_) throw;
      const auto* fault = dynamic_cast<const ProblemFault*>(&error);
      return fault != nullptr ? fault->reason : error.what();
    }
    return "";
  }

  void keep_built_validators() {
    std::vector<Validator> built;
    for (const Validator& validator : problem_.validators) {
      if (!faults_.at(&validator.build)) {
        built.push_back(validator);
        continue;
      }
      problem_.notes.push_back(excuse(validator.build, validator.is_required));
      problem_.left_out.push_back(msg::validator_not_run(validator.name));
      problem_.has_all_validators = false;
    }
    problem_.validators = std::move(built);
  }

  void keep_built_references() {
    std::vector<Reference> built;
    const auto has_answers = [&] { return std::ranges::any_of(built, &Reference::gives_answers); };
    for (const Reference& reference : problem_.references) {
      if (!faults_.contains(&reference.build)) {
        if (has_answers() || !reference.gives_answers) continue;
        add(reference.build);
        run(reference.build, context_.runners().runner());
      }
      if (reference.is_required) insist_on(reference.build);
      if (!faults_.at(&reference.build)) built.push_back(reference);
    }
    if (!has_answers() && !problem_.references.empty() &&
        faults_.at(&problem_.references.front().build)) {
      problem_.notes.push_back(excuse(problem_.references.front().build, false));
      problem_.notes.push_back(msg::reference_not_run());
    }
    problem_.references = std::move(built);
  }

  Problem& problem_;
  const Context& context_;
  bool has_all_answers_;
  std::vector<const BuildPart*> jobs_;
  /// Each job writes only its own entry.
  std::map<const BuildPart*, std::exception_ptr> faults_;
};

Schedule schedule_of(const Problem& problem, const TestOptions& options) {
  std::map<Kind, std::size_t> counts;
  for (const TestSet& set : problem.tests) {
    std::size_t& count = counts[set.kind];
    count = set.kind == Kind::random ? options.random_count.value_or(std::max(count, set.count))
                                     : count + set.count;
  }
  const std::size_t random_from = counts[Kind::given] + counts[Kind::fixed];
  const std::size_t large_from = random_from + counts[Kind::random];
  return {random_from, large_from, large_from + counts[Kind::large]};
}

/// From the slowest run of a timed reference on the largest few tests; nothing without one.
std::optional<double> inferred_time_limit(const PreparedProblem& prepared, Runner& runner) {
  constexpr std::size_t kTimedTests = 8;
  const Problem& problem = prepared.problem;
  if (std::ranges::none_of(problem.references, &Reference::sets_time_limit)) return std::nullopt;
  std::vector<Test> largest;
  for (std::size_t index = 0; index < prepared.schedule.random_from; ++index) {
    if (set_of(prepared, index).is_from_format) continue;
    if (Test test = draw_test(prepared, index, runner); !test.is_users_own)
      largest.push_back(std::move(test));
    std::ranges::stable_sort(largest, std::greater(),
                             [](const Test& test) { return test.input.size(); });
    largest.resize(std::min(largest.size(), kTimedTests));
  }
  double slowest = 0;
  for (const Test& test : largest) {
    for (const Reference& reference : problem.references) {
      if (!reference.sets_time_limit) continue;
      const Outcome outcome = reference.solve(test, std::nullopt, runner);
      // One that gives no answers is there for being wrong, and may well crash.
      if (reference.gives_answers) insist_on_clean_run(reference, test, outcome);
      if (outcome.verdict != Verdict::time_limit) slowest = std::max(slowest, outcome.seconds);
    }
  }
  const double step = problem.limits.time_resolution;
  return step * std::max(1.0, std::ceil(slowest * *problem.limits.time_multiplier / step));
}

}  // namespace

ProblemFault::ProblemFault(const std::string& why)
    : CannotFinish(msg::problem_fault(why)), reason(why) {}

void build_parts(Problem& problem, const Context& context) {
  context.listener.progress(msg::preparing());
  PartBuilder(problem, context).build_all();
}

PreparedProblem prepare(Problem problem, const TestOptions& options, const Context& context) {
  const ContextScope scope(context);
  const auto is_generated = [](const TestSet& set) { return set.kind != Kind::given; };
  if (options.given_only && std::erase_if(problem.tests, is_generated) > 0)
    problem.left_out.push_back(msg::generated_left_out());
  if (options.given_only) problem.format_tests = {};
  if (schedule_of(problem, options).end == 0 && !problem.format_tests.add)
    throw BadInput(msg::no_test_to_run(problem.name));

  for (const std::string& note : problem.notes) context.listener.note(note);
  const std::size_t told = problem.notes.size();
  build_parts(problem, context);
  if (problem.format_tests.add &&
      std::ranges::any_of(problem.references, &Reference::gives_answers))
    problem.format_tests.add(problem, options, context.runners().runner());
  std::ranges::stable_sort(problem.tests, {}, &TestSet::kind);
  const Schedule schedule = schedule_of(problem, options);
  if (schedule.end == 0) throw BadInput(msg::no_test_to_run(problem.name));
  PreparedProblem prepared{std::move(problem), options, schedule};
  LimitRules& limits = prepared.problem.limits;
  std::vector<std::string>& notes = prepared.problem.notes;
  if (limits.time_multiplier) {
    const auto seconds = inferred_time_limit(prepared, context.runners().runner());
    limits.stated.seconds = seconds.value_or(limits.stated.seconds);
    if (!seconds) notes.push_back(msg::time_limit_assumed(seconds_text(limits.stated.seconds)));
  }
  std::erase_if(prepared.problem.references,
                [](const Reference& one) { return !one.gives_answers; });
  for (std::size_t i = told; i < notes.size(); ++i) context.listener.note(notes[i]);
  return prepared;
}

}  // namespace puli::judge
