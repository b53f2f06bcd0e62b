#include "judge/fast_runs.hpp"

#include "judge/fast_answers.hpp"

namespace puli::judge {
namespace {

RunSettings ordinary_like(RunSettings settings, std::uint32_t hash_seed) {
  settings.is_fast = false;
  settings.hash_seed = hash_seed;
  return settings;
}

}  // namespace

Outcome run_ordinary_first(const Test& test, const RunSettings& fast, std::uint32_t hash_seed,
                           TestRunner& tests, const Worker& worker) {
  Outcome outcome = tests.run(test, ordinary_like(fast, hash_seed), worker);
  if (tests.has_fast_path() && !outcome.is_accepted() && !is_over_a_limit(outcome.verdict) &&
      tests.run(test, fast, worker).verdict != outcome.verdict)
    throw FastPathDiffers();
  return outcome;
}

Outcome run_fast_first(const Test& test, const RunSettings& fast,
                       const std::function<bool(const TestResult&)>& would_show, TestRunner& tests,
                       const Worker& worker) {
  const TestResult result{{.size = test.size}, tests.run(test, fast, worker)};
  const Outcome& suspected = result.outcome;
  const bool is_near_a_limit =
      suspected.is_accepted() && (suspected.seconds + 0.05 > 0.8 * tests.limits().seconds ||
                                  suspected.megabytes + 8 > 0.8 * tests.limits().megabytes);
  if (suspected.verdict == Verdict::time_limit || suspected.was_cut_short() ||
      !(is_near_a_limit || would_show(result)))
    return suspected;
  Outcome ordinary = tests.run(test, ordinary_like(fast, fast.hash_seed), worker);
  if (!ordinary.was_cut_short() &&
      (ordinary.verdict != suspected.verdict || ordinary.kind != suspected.kind))
    throw FastPathDiffers();
  return ordinary;
}

}  // namespace puli::judge
