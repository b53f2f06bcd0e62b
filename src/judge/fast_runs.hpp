// Most tests take the fast path, and it is checked in both directions. Each function throws
// FastPathDiffers where the two ways disagree.
#pragma once

#include <functional>

#include "judge/report.hpp"
#include "judge/test_runner.hpp"

namespace puli::judge {

/// Runs `test` in the ordinary way with `hash_seed`. If it fails, the fast path must fail it too.
Outcome run_ordinary_first(const Test& test, const RunSettings& fast, std::uint32_t hash_seed,
                           TestRunner& tests, const Worker& worker);

/// Runs `test` on the fast path, and again in the ordinary way if it only just passes or if
/// `would_show` its failure.
Outcome run_fast_first(const Test& test, const RunSettings& fast,
                       const std::function<bool(const TestResult&)>& would_show, TestRunner& tests,
                       const Worker& worker);

}  // namespace puli::judge
