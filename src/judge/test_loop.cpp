#include "judge/test_loop.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "base/stopwatch.hpp"
#include "judge/blame.hpp"
#include "judge/carried_state.hpp"
#include "judge/efficiency.hpp"
#include "judge/fast_answers.hpp"
#include "judge/fast_runs.hpp"
#include "judge/messages.hpp"
#include "judge/runaway.hpp"
#include "judge/test_maker.hpp"

namespace puli::judge {
namespace {

/// Going on after a failure stops once runs that use up a limit have taken this long.
constexpr double kMostWastedSeconds = 5;
/// Or once this many tiny inputs have run away.
constexpr std::size_t kMostRunaways = 2;
/// The first run on an input that is not tiny gets at least this long.
constexpr double kFirstTrySeconds = 2;
/// Once a failure is known, a generator of larger inputs would only keep the learner waiting.
constexpr std::size_t kBulkyInput = 100'000;
/// With fewer tests than this, none takes the fast path, and each runs under several hash seeds.
constexpr std::size_t kFewTests = 24;

class TestLoop {
 public:
  TestLoop(TestRunner& tests, bool stops_at_first, const Context& context)
      : tests_(tests),
        context_(context),
        blame_(tests),
        prepared_(tests.prepared()),
        schedule_(prepared_.schedule),
        results_{.prefers_first = stops_at_first,
                 .keeps_outputs = !prepared_.problem.mistakes.list.empty()} {}

  Results run() {
    try {
      run_small_tests();
      run_large_tests();
      try_other_hash_seeds();
      if (results_.failed == 0 && results_.undecided == 0)
        try_after_earlier_calls(first_passed_, tests_, blame_, results_, context_.worker());
      blame_.verify_comparisons(results_, context_.worker());
    } catch (...) {
      if (!context_.stop.stop_requested()) throw;
      const bool may_be_silent = results_.has_asked_reference && !results_.has_reference_printed;
      if (results_.failed == 0 || may_be_silent) throw Stopped();
    }
    return std::move(results_);
  }

 private:
  /// A run that was far slower than the others. Only a second one, alone and with its whole limit,
  /// can be blamed.
  struct Suspect {
    std::size_t index;
    TestResult result;
  };

  [[nodiscard]] bool has_timed_out() const { return cut_short_at_.has_value(); }

  [[nodiscard]] bool should_end() const {
    return has_thrown_ || wasted_seconds_ > kMostWastedSeconds || runaways_ >= kMostRunaways ||
           (results_.prefers_first && results_.failed > 0);
  }

  [[nodiscard]] bool has_small_test() const {
    const std::optional<double> budget = prepared_.problem.time_budget;
    const bool is_out_of_time = budget && !prepared_.options.random_count &&
                                next_ > schedule_.random_from && random_clock_.seconds() > *budget;
    return next_ < schedule_.large_from && !should_end() && !is_out_of_time;
  }

  /// Each test has its own, so that a program that depends on the order of a set is caught. A fork
  /// server keeps its seed, so there a long stretch of tests shares one.
  [[nodiscard]] std::uint32_t hash_seed(std::size_t index, bool is_fast = false) const {
    constexpr std::size_t kStretch = 256;
    return (prepared_.options.seed - 1) * 1000 + (is_fast ? index / kStretch * kStretch : index) +
           1;
  }

  /// A test that could not be decided rules out a pass, and the others go on.
  void unless_undecided(const std::function<void()>& run_test) {
    const Stopwatch clock;
    try {
      run_test();
    } catch (const RunUndecided& undecided) {
      const std::lock_guard lock(mutex_);
      if (results_.undecided++ == 0) results_.doubt = undecided.what();
      wasted_seconds_ += clock.seconds();
    }
  }

  void run_small_tests() {
    while (has_small_test()) {
      if (next_ >= pause_at_) take_stock();
      context_.for_each(context_.threads.count,
                        [&](std::size_t /*job*/, const Worker& worker) { work(worker); });
      std::ranges::sort(suspects_, {}, &Suspect::index);
      for (Suspect& suspect : std::exchange(suspects_, {})) {
        if (has_timed_out() || runaways_ >= kMostRunaways) break;
        unless_undecided([&] {
          is_runaway(suspect.result) ? follow_runaway(suspect.index, std::move(suspect.result))
                                     : repeat_alone(suspect.index, std::move(suspect.result));
        });
      }
    }
  }

  /// With a failure at hand, the learner waits only for a sample of a format's random tests. That
  /// is decided while no test runs, so that the report does not depend on which thread was quicker.
  void take_stock() {
    constexpr std::size_t kFirstStretch = 30;
    is_sampling_ = results_.failed > 0 && !prepared_.options.random_count;
    const std::size_t done = next_ - std::min(next_, schedule_.random_from);
    pause_at_ = is_sampling_
                    ? SIZE_MAX
                    : schedule_.random_from + (next_ == 0 ? 0 : std::max(kFirstStretch, 3 * done));
  }

  void work(const Worker& worker) {
    // Every third has a shape of its own, so this must be no multiple of three.
    constexpr std::size_t kSampled = 8;
    std::unique_lock lock(mutex_);
    while (has_small_test() && suspects_.empty() && next_ < std::max<std::size_t>(pause_at_, 1)) {
      const std::size_t index = next_++;
      if (index == schedule_.random_from) random_clock_ = {};
      if (results_.failed > 0 && bulky_sets_.contains(&set_of(prepared_, index))) continue;
      if (is_sampling_ && index % kSampled != 1 && set_of(prepared_, index).is_from_format)
        continue;
      const double seconds = cut_short_at_.value_or(std::max(kFirstTrySeconds, 5 * longest_run_));
      const Limits for_tiny = first_allowance(results_);
      lock.unlock();
      try {
        unless_undecided([&] { run_small_test(index, seconds, for_tiny, worker); });
      } catch (...) {
        lock.lock();
        has_thrown_ = true;
        throw;
      }
      lock.lock();
    }
  }

  static bool is_runaway(const TestResult& result) {
    return is_tiny(result.test) && result.outcome.was_cut_short() &&
           result.outcome.verdict != Verdict::output_limit;
  }

  void run_small_test(std::size_t index, double seconds, const Limits& for_tiny,
                      const Worker& worker) {
    std::optional<Test> test = make_test(prepared_, index, worker);
    if (!test || !tests_.can_run(*test)) {
      const std::lock_guard lock(mutex_);
      ++(test ? results_.skipped : results_.dropped);
      if (!test) results_.dropped_small.insert(index);
      return;
    }
    TestResult result{std::move(*test), {}};
    const Stopwatch clock;
    RunSettings fast{hash_seed(index, true), true, seconds};
    if (is_tiny(result.test)) {
      fast.most_seconds = for_tiny.seconds;
      fast.most_megabytes = for_tiny.megabytes;
    }
    const auto is_news = [&](const TestResult& one) { return would_show(index, one); };
    result.outcome = !tests_.has_fast_path() || index < 2 || index % 64 == 0
                         ? run_ordinary_first(result.test, fast, hash_seed(index), tests_, worker)
                         : run_fast_first(result.test, fast, is_news, tests_, worker);
    const Verdict verdict = result.outcome.verdict;
    const bool is_suspect = verdict == Verdict::time_limit || is_runaway(result);
    if (!is_suspect && would_show(index, result)) blame_.verify_failure(result, worker);
    const std::lock_guard lock(mutex_);
    if (is_suspect && !has_timed_out()) {
      suspects_.push_back({index, std::move(result)});
      return;
    }
    runaways_ += result.outcome.has_filled_stack ? 1 : 0;
    // A slow crash is mostly a recursion that has filled the memory.
    if (is_over_a_limit(verdict) ||
        (verdict == Verdict::runtime_error && result.outcome.seconds > 0.3))
      wasted_seconds_ += clock.seconds();
    if (!is_suspect) record(index, std::move(result));
  }

  /// An earlier test's failure is enough to go on with, and the learner is not kept waiting.
  void follow_runaway(std::size_t index, TestResult result) {
    const auto is_earlier = [&](const FailureGroup& group) { return group.first_index < index; };
    if (std::ranges::any_of(results_.groups, is_earlier)) {
      if (!results_.stalled_input) results_.stalled_input = result.test.input;
      ++runaways_;
      return;
    }
    const std::size_t first_bytes = result.test.input.size();
    const std::string command = result.test.generator_command;
    auto [settled, is_smallest] = settle_runaway(std::move(result), results_, tests_, context_);
    const Outcome& outcome = settled.outcome;
    const bool has_run_away = outcome.was_cut_short();
    const Verdict verdict = outcome.verdict;
    if (verdict == Verdict::time_limit && !has_run_away)
      return repeat_alone(index, std::move(settled));
    verify_and_record(index, std::move(settled));
    if (!has_run_away) return;
    runaways_ = kMostRunaways;
    for (FailureGroup& group : results_.groups) {
      if (!is_smallest || group.index != index) continue;
      group.shrunk_from = command;
      group.first_bytes = first_bytes;
    }
  }

  /// Once more, and twice if the program ends by itself and only just too late for an exact limit.
  void repeat_alone(std::size_t index, TestResult result) {
    const Worker& worker = context_.worker();
    context_.listener.progress(msg::repeating(result.test.origin));
    Outcome& outcome = result.outcome;
    const double limit = tests_.limits_for(result.test).seconds;
    const auto is_just_over = [&] {
      const double over = outcome.seconds / limit;
      return outcome.verdict == Verdict::time_limit && !outcome.was_cut_short() && over > 1 &&
             over < 1.15;
    };
    const bool was_at_work = outcome.seconds > std::min(limit, kFirstTrySeconds);
    const RunSettings again{.hash_seed = outcome.hash_seed,
                            .most_grace = was_at_work ? kLongGrace : 0};
    outcome = tests_.run(result.test, again, worker);
    if (is_just_over()) outcome = tests_.run(result.test, again, worker);
    // A program that shares its core and its caches uses more CPU time too.
    if (is_just_over() && outcome.seconds_waited > outcome.seconds / 2)
      throw CannotFinish(msg::machine_too_busy());
    verify_and_record(index, std::move(result));
  }

  /// They are made on all cores, a few at a time to bound the memory, and then run one by one.
  void run_large_tests() {
    const auto is_wanted = [&](std::size_t index) {
      // A format's are slow to make, and a failure that is known is enough to go on with.
      return index < schedule_.end && !has_timed_out() && !should_end() &&
             (results_.failed == 0 || !set_of(prepared_, index).is_from_format);
    };
    const std::size_t batch = 2 * context_.threads.count;
    for (std::size_t from = schedule_.large_from; is_wanted(from); from += batch) {
      std::vector<std::optional<Test>> large(std::min(batch, schedule_.end - from));
      context_.for_each(large.size(), [&](std::size_t i, const Worker& worker) {
        large[i] = make_test(prepared_, from + i, worker);
      });
      for (std::size_t i = 0; i < large.size() && is_wanted(from + i); ++i) {
        if (large[i] && tests_.can_run(*large[i])) {
          unless_undecided([&] { run_large_test(from + i, std::move(*large[i])); });
        } else {
          ++(large[i] ? results_.skipped : results_.dropped);
        }
      }
    }
  }

  void run_large_test(std::size_t index, Test test) {
    context_.listener.progress(msg::testing_large(test.origin));
    const bool is_timed = is_timed_for_efficiency(test, tests_);
    Outcome outcome =
        is_timed ? run_efficiency_test(test, hash_seed(index), tests_, context_, last_yardstick_)
                 : tests_.run(test, {hash_seed(index)}, context_.worker());
    if (test.efficiency && outcome.call_seconds)
      results_.call_times.push_back({test.efficiency->name, *outcome.call_seconds});
    if (is_efficiency_test(test, tests_) && !is_timed)
      results_.add_note(msg::efficiency_unchecked.note());
    TestResult result{std::move(test), std::move(outcome)};
    result.outcome.verdict == Verdict::time_limit && !is_timed
        ? repeat_alone(index, std::move(result))
        : verify_and_record(index, std::move(result));
  }

  /// A few tests have seen only a few seeds, and could pass by luck.
  void try_other_hash_seeds() {
    constexpr std::size_t kRounds = 8;
    constexpr double kMostSeconds = 0.5;
    if (tests_.program().facts.hash_seed_variable.empty() || schedule_.end >= kFewTests) return;
    const Worker& worker = context_.worker();
    double seconds = 0;
    for (std::size_t round = 1; round <= kRounds; ++round) {
      for (const auto& [index, test] : quick_tests_) {
        if (results_.failed > 0 || seconds > kMostSeconds) return;
        TestResult result{test, tests_.run(test, {hash_seed(round * kFewTests + index)}, worker)};
        seconds += result.outcome.seconds;
        if (result.outcome.is_accepted() || is_over_a_limit(result.outcome.verdict)) continue;
        blame_.verify_failure(result, worker);
        results_.add_failure(index, std::move(result));
      }
    }
  }

  bool would_show(std::size_t index, const TestResult& result) {
    const std::lock_guard lock(mutex_);
    return results_.would_show(index, result.test, result.outcome);
  }

  /// Only while no other thread runs.
  void verify_and_record(std::size_t index, TestResult result) {
    if (would_show(index, result)) blame_.verify_failure(result, context_.worker());
    record(index, std::move(result));
  }

  void record(std::size_t index, TestResult result) {
    const bool is_time_out = result.outcome.verdict == Verdict::time_limit;
    if (index < schedule_.random_from) ++results_.fixed_tests;
    if (schedule_.end < kFewTests && result.outcome.seconds < 0.25)
      quick_tests_.emplace(index, result.test);
    if (index < kFewTests && is_tiny(result.test) && result.outcome.is_accepted())
      first_passed_.emplace(index, result);
    note_ignored_seed(index, result.test.input);
    longest_run_ = std::max(longest_run_, result.outcome.seconds);
    if (result.outcome.is_accepted()) keep_if_closest(result);
    if (const TestSet& set = set_of(prepared_, index);
        set.kind == TestSet::Kind::random && result.test.input.size() > kBulkyInput)
      bulky_sets_.insert(&set);
    if (results_.failed == 0 && !result.outcome.is_accepted()) context_.listener.failure(result);
    results_.add(index, std::move(result), set_of(prepared_, index).kind == TestSet::Kind::given);
    if (is_time_out && !has_timed_out()) cut_short_at_ = results_.hopeless_seconds();
    if (progress_clock_.seconds() < 0.1 && results_.tests > 1) return;
    progress_clock_ = {};
    context_.listener.progress(msg::testing(results_.tests, schedule_.end, results_.failed));
  }

  void keep_if_closest(const TestResult& result) {
    const ClosestCall call{result.outcome.seconds, tests_.limits_for(result.test).seconds};
    if (call.share() > 1) wasted_seconds_ += call.seconds;
    if (call.share() > results_.closest.share()) results_.closest = call;
  }

  /// A generator that ignores its seed would make one test pass for hundreds.
  void note_ignored_seed(std::size_t index, const std::string& input) {
    constexpr std::size_t kCompared = 10;
    const TestSet& set = set_of(prepared_, index);
    std::vector<std::size_t>& hashes = first_inputs_[&set];
    if (set.kind != TestSet::Kind::random || set.is_from_format || hashes.size() == kCompared)
      return;
    hashes.push_back(std::hash<std::string>{}(input));
    if (std::ranges::count(hashes, hashes.front()) == kCompared)
      results_.add_note(msg::seed_ignored.note(set.name));
  }

  TestRunner& tests_;
  const Context& context_;
  BlameCheck blame_;
  const PreparedProblem& prepared_;
  const Schedule& schedule_;

  std::mutex mutex_;  ///< Guards the rest while several threads run.
  std::size_t next_ = 0;
  std::size_t pause_at_ = 0;
  bool is_sampling_ = false;
  std::vector<Suspect> suspects_;
  /// Set by the first time-out. More of them are no news, and must not take as long.
  std::optional<double> cut_short_at_;
  bool has_thrown_ = false;
  double wasted_seconds_ = 0;
  std::size_t runaways_ = 0;
  double longest_run_ = 0;
  std::optional<double> last_yardstick_;
  Stopwatch random_clock_;
  Stopwatch progress_clock_;
  std::map<const TestSet*, std::vector<std::size_t>> first_inputs_;
  std::set<const TestSet*> bulky_sets_;
  std::map<std::size_t, Test> quick_tests_;
  std::map<std::size_t, TestResult> first_passed_;
  Results results_;
};

}  // namespace

Results run_tests(TestRunner& tests, bool stops_at_first, const Context& context) {
  if (tests.prepared().schedule.end < kFewTests) tests.leave_fast_path();
  try {
    return TestLoop(tests, stops_at_first, context).run();
  } catch (const FastPathDiffers&) {
    tests.leave_fast_path();
    distrust_fast_answers(tests.problem());
    return TestLoop(tests, stops_at_first, context).run();
  }
}

}  // namespace puli::judge
