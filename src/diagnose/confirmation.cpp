#include "diagnose/confirmation.hpp"

#include <algorithm>
#include <atomic>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "diagnose/findings.hpp"
#include "diagnose/messages.hpp"
#include "diagnose/variations.hpp"
#include "judge/test_loop.hpp"

namespace puli::diagnose {

Confirmation::Result Confirmation::confirm(const std::string& text, int line) {
  using Kind = Result::Kind;
  const auto program = lab_.build(text, Build::contest, lab_.worker());
  if (!program) return {};
  if (const TestResult* failed = known_failure_of(*program)) {
    if (failed->test.input.size() <= kLargestQuickInput) return {.stopper = failed};
    const bool is_slow = judge::is_over_a_limit(failed->outcome.verdict);
    return is_slow ? Result{Kind::too_slow, msg::too_slow_as_well(line)} : Result{};
  }
  if (is_undefined_ && undefined_behaviour(lab_, text, samples_.failing.front().test)) return {};
  if (const TestResult* failed = failure_nearby(*program)) return {.stopper = failed};
  if (const Test* test = doubt_about(*program))
    return {Kind::doubtful, msg::differs_beyond_the_guess(line, on_one_line(test->input, 60))};
  return judge_afresh(*program, line);
}

const TestResult* Confirmation::known_failure_of(const Program& program) const {
  std::vector<const TestResult*> all;
  all.reserve(found_.size() + samples_.failing.size() + samples_.passing.size());
  for (const TestResult& one : found_) all.push_back(&one);
  for (const auto* some : {&samples_.failing, &samples_.passing}) {
    for (const TestResult& one : *some) all.push_back(&one);
  }
  std::atomic<const TestResult*> failed = nullptr;
  lab_.context.for_each(all.size(), [&](std::size_t i, const Worker& worker) {
    if (failed != nullptr) return;
    // The report's own failures are run in the ordinary way.
    judge::RunSettings settings{all[i]->outcome.hash_seed, i > 3};
    if (all[i]->test.input.size() <= kLargestQuickInput)
      settings.most_seconds = 1 + samples_.hopeless_seconds(*all[i]);
    if (!lab_.run(program, all[i]->test, settings, worker).is_accepted()) failed = all[i];
  });
  return failed;
}

/// An edit that is only nearly right fails close to where the original does.
const TestResult* Confirmation::failure_nearby(const Program& program) {
  constexpr std::size_t kTests = 200;
  constexpr double kSeconds = 1;
  const Stopwatch clock;
  const std::size_t salt = ++attempts_ * 1'000'000;
  std::vector<std::optional<TestResult>> failures(kTests);
  const std::vector<TestResult> centres = quick_ones(samples_.failing);
  const std::uint32_t hash_seed = samples_.failing.front().outcome.hash_seed;
  lab_.context.for_each(kTests, [&](std::size_t i, const Worker& worker) {
    Random random(salt + i);
    std::optional<Test> test =
        clock.seconds() < kSeconds ? varied_test(lab_, centres, random, worker) : std::nullopt;
    if (!test || samples_.hashes.contains(std::hash<std::string>{}(test->input))) return;
    Outcome outcome = lab_.run(program, *test, {hash_seed, true, kSeconds}, worker);
    // Speed is for the whole judging to decide.
    if (!outcome.is_accepted() && !judge::is_over_a_limit(outcome.verdict))
      failures[i] = {std::move(*test), std::move(outcome)};
  });
  const auto failed =
      std::ranges::find_if(failures, [](const auto& one) { return one.has_value(); });
  return failed == failures.end() ? nullptr : &found_.emplace_back(std::move(**failed));
}

/// A crash there may only mean that the input is larger than the statement allows.
const Test* Confirmation::doubt_about(const Program& program) {
  if (!beyond_the_guess_) beyond_the_guess_ = tests_beyond_the_guess(lab_);
  const auto found = std::ranges::find_if(*beyond_the_guess_, [&](const Test& test) {
    return lab_.run(program, test, {1, true, 1}, lab_.worker()).verdict ==
           judge::Verdict::wrong_answer;
  });
  return found == beyond_the_guess_->end() ? nullptr : &*found;
}

Confirmation::Result Confirmation::judge_afresh(const Program& program, int line) {
  using Kind = Result::Kind;
  // Fewer different inputs than this are passed by too many wrong edits.
  constexpr std::size_t kFewestInputs = 12;
  // Its progress and notes would be about a program that the user has not written.
  judge::Listener silent;
  const judge::PreparedProblem other = lab_.with_other_seed(2 + found_.size());
  judge::TestRunner tests = lab_.tests_of(program, other);
  judge::Results results;
  try {
    results = judge::run_tests(tests, true, lab_.context.heard_by(silent));
  } catch (const CannotFinish& error) {
    return {Kind::doubtful, error.what()};
  }
  if (results.failed > 0) {
    const TestResult& failed = found_.emplace_back(std::move(results.groups.front().smallest));
    if (judge::is_over_a_limit(failed.outcome.verdict))
      return {Kind::too_slow, msg::too_slow_as_well(line)};
    return {.stopper = failed.test.input.size() <= kLargestQuickInput ? &failed : nullptr};
  }
  if (results.closest.share() > 1) return {Kind::too_slow, msg::too_slow_as_well(line)};
  if (results.undecided > 0) return {Kind::doubtful, results.doubt};
  const bool is_generated = other.schedule.large_from > other.schedule.random_from;
  const std::size_t inputs = results.inputs.size() + (beyond_the_guess_->size() / 2);
  if (inputs < kFewestInputs && !(is_generated && lab_.problem().is_validated()))
    return {Kind::doubtful, msg::no_fix_confirmed()};
  return {Kind::fix,
          (is_generated ? msg::fix_passes_fresh : msg::fix_passes_given)(grouped(results.tests))};
}

}  // namespace puli::diagnose
