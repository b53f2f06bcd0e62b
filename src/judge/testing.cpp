#include "judge/testing.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "base/parallel.hpp"
#include "base/stopwatch.hpp"
#include "judge/messages.hpp"

namespace puli::judge {
namespace {

/// Going on after a failure stops once runs that use up a limit have taken this long.
constexpr double kMostWastedSeconds = 5;
constexpr std::size_t kMostPrinted = 5000;

class TestLoop {
 public:
  TestLoop(Examiner& examiner, Workshop& workshop)
      : examiner_(examiner), workshop_(workshop), schedule_(examiner.suite().schedule()) {}

  Findings run() {
    while (next_ < schedule_.large_from && !is_done()) {
      parallel_for(workshop_.workers(), workshop_.workers(),
                   [&](std::size_t /*job*/, unsigned worker) { work(workshop_.runner(worker)); });
      std::ranges::sort(suspects_, {}, &Suspect::index);
      for (Suspect& suspect : std::exchange(suspects_, {})) {
        if (!has_timed_out()) record(suspect.index, repeated_alone(std::move(suspect.attempted)));
      }
    }
    run_large_tests();
    clear_progress();
    return std::move(findings_);
  }

 private:
  /// A time-out on a busy or cold machine, which is not blamed until it happens again.
  struct Suspect {
    std::size_t index;
    Attempted attempted;
  };

  [[nodiscard]] bool has_timed_out() const { return cut_short_at_.has_value(); }

  [[nodiscard]] bool is_done() const {
    const bool is_out_of_patience = schedule_.patience && next_ > schedule_.random_from &&
                                    clock_.seconds() > *schedule_.patience + fixed_seconds_;
    return has_thrown_ || wasted_seconds_ > kMostWastedSeconds || is_out_of_patience;
  }

  void work(Runner& runner) {
    std::unique_lock lock(mutex_);
    while (next_ < schedule_.large_from && suspects_.empty() && !is_done()) {
      const std::size_t index = next_++;
      if (index == schedule_.random_from) fixed_seconds_ = clock_.seconds();
      const std::optional<double> seconds = cut_short_at_;
      lock.unlock();
      try {
        run_one(index, seconds, runner);
      } catch (...) {
        lock.lock();
        has_thrown_ = true;
        throw;
      }
      lock.lock();
    }
  }

  void run_one(std::size_t index, std::optional<double> seconds, Runner& runner) {
    Test test = examiner_.suite().make(index, runner);
    const Stopwatch clock;
    const bool is_screened = examiner_.has_server();
    Outcome outcome = examiner_.screen(test, runner, seconds);
    if (is_screened && outcome.verdict != Verdict::time_limit &&
        would_be_reported(index, test, outcome)) {
      const Verdict suspected = outcome.verdict;
      outcome = examiner_.examine(test, runner);
      if (outcome.verdict != suspected) examiner_.give_up_server();
    }
    const std::lock_guard lock(mutex_);
    if (outcome.verdict == Verdict::time_limit && !has_timed_out()) {
      suspects_.push_back({index, {std::move(test), std::move(outcome)}});
      return;
    }
    if (is_costly(outcome.verdict)) wasted_seconds_ += clock.seconds();
    if (outcome.verdict != Verdict::time_limit)
      record(index, {std::move(test), std::move(outcome)});
  }

  /// Once more, and twice if the program ends by itself and only just too late.
  Attempted repeated_alone(Attempted attempted) {
    show_progress(msg::repeating(attempted.test.origin));
    attempted.outcome = examiner_.examine(attempted.test, workshop_.runner());
    const double over = attempted.outcome.seconds / examiner_.limits().seconds;
    if (attempted.outcome.verdict == Verdict::time_limit && over > 1 && over < 1.15)
      attempted.outcome = examiner_.examine(attempted.test, workshop_.runner());
    return attempted;
  }

  /// They are made on all cores, and then run one at a time.
  void run_large_tests() {
    if (has_timed_out() || wasted_seconds_ > kMostWastedSeconds) return;
    std::vector<Test> tests(schedule_.end - schedule_.large_from);
    parallel_for(tests.size(), workshop_.workers(), [&](std::size_t i, unsigned worker) {
      tests[i] = examiner_.suite().make(schedule_.large_from + i, workshop_.runner(worker));
    });
    for (std::size_t i = 0; i < tests.size() && !has_timed_out(); ++i) {
      show_progress(msg::testing_large(tests[i].origin));
      Outcome outcome = examiner_.examine(tests[i], workshop_.runner());
      Attempted attempted{std::move(tests[i]), std::move(outcome)};
      record(schedule_.large_from + i, attempted.outcome.verdict == Verdict::time_limit
                                           ? repeated_alone(std::move(attempted))
                                           : std::move(attempted));
    }
  }

  auto group_of(const Outcome& outcome) {
    return std::ranges::find_if(findings_.groups, [&](const FailureGroup& group) {
      return group.smallest.outcome.verdict == outcome.verdict &&
             group.smallest.outcome.kind == outcome.kind;
    });
  }

  /// The index breaks ties, so that the report does not depend on which thread was quicker.
  static bool is_smaller(std::size_t index, const Test& test, const FailureGroup& group) {
    return std::pair(test.size, index) < std::pair(group.smallest.test.size, group.index);
  }

  bool would_be_reported(std::size_t index, const Test& test, const Outcome& outcome) {
    const std::lock_guard lock(mutex_);
    const auto group = group_of(outcome);
    return !outcome.is_accepted() &&
           (group == findings_.groups.end() || is_smaller(index, test, *group));
  }

  void record(std::size_t index, Attempted attempted) {
    const auto& [test, outcome] = attempted;
    ++findings_.tests;
    if (const auto coverage = examiner_.suite().coverage(); coverage && index < coverage->count)
      ++findings_.covered;
    if (clock_.seconds() > next_progress_) {
      next_progress_ = clock_.seconds() + 0.1;
      show_progress(msg::testing(findings_.tests, schedule_.end, findings_.failed));
    }
    const bool has_room =
        findings_.printed.size() < (outcome.is_accepted() ? kMostPrinted : 4 * kMostPrinted);
    if (test.instance != nullptr && has_room &&
        (outcome.is_accepted() || outcome.verdict == Verdict::wrong_answer)) {
      findings_.printed.push_back({test.instance, outcome.output, outcome.is_accepted()});
    }
    if (outcome.is_accepted()) {
      findings_.slowest = std::max(findings_.slowest, outcome.seconds);
      findings_.largest = std::max(findings_.largest, outcome.megabytes);
      return;
    }
    ++findings_.failed;
    if (outcome.verdict == Verdict::time_limit && !has_timed_out())
      cut_short_at_ = findings_.hopeless_seconds();
    const std::size_t bytes = test.input.size();
    const auto group = group_of(outcome);
    if (group == findings_.groups.end()) {
      findings_.groups.push_back({std::move(attempted), index, index, bytes});
      return;
    }
    if (index < group->first_index) group->first_bytes = bytes;
    group->first_index = std::min(group->first_index, index);
    if (!is_smaller(index, test, *group)) return;
    group->smallest = std::move(attempted);
    group->index = index;
  }

  Examiner& examiner_;
  Workshop& workshop_;
  Schedule schedule_;
  Stopwatch clock_;

  std::mutex mutex_;  ///< Guards the rest while several threads run.
  std::size_t next_ = 0;
  std::vector<Suspect> suspects_;
  /// Set by the first time-out. More of them are no news, and must not take as long.
  std::optional<double> cut_short_at_;
  bool has_thrown_ = false;
  double wasted_seconds_ = 0;
  double fixed_seconds_ = 0;
  double next_progress_ = 0;
  Findings findings_;
};

}  // namespace

Findings run_tests(Examiner& examiner, Workshop& workshop) {
  return TestLoop(examiner, workshop).run();
}

}  // namespace puli::judge
