// What one judging found. A report stands alone: showing it needs neither the problem nor a runner.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/test.hpp"
#include "judge/verdict.hpp"
#include "story/story.hpp"

namespace puli::judge {

/// A test, and how the program did on it.
struct TestResult {
  Test test = {};
  Outcome outcome = {};
};

/// For a function: an input with the parameters' names, and a call with it in the program's
/// language. Both are empty for an input that is too long to read.
struct Call {
  std::string named_input = {};
  std::string source = {};
};

/// One distinct way in which the program fails.
struct Failure : TestResult {
  /// Whether `test` is smaller than the test of the run that its origin names.
  bool is_shrunk = false;
  /// The command that makes that test of the run, where there is one.
  std::string origin_command = {};
  bool is_worst_case = false;
  /// The length of the first input that failed in this way.
  std::size_t first_bytes = 0;
  /// Every input of a smaller size was run and passed.
  bool is_smallest = false;
  std::optional<Mistake> mistake = std::nullopt;
  /// A smaller input on which it fails too, and which not every validator has seen.
  std::optional<TestResult> unchecked = std::nullopt;
  Call call = {};
  Call unchecked_call = {};
  std::optional<story::Story> brief_picture = std::nullopt;
  std::optional<story::Story> picture = std::nullopt;
};

struct Report {
  enum class Fate { fixed, still_fails };

  std::string problem = {};
  std::string program = {};
  std::string language = {};
  Limits limits = {};
  std::size_t tests = 0;
  std::size_t failed = 0;
  /// Whether any output was checked on a test that nobody wrote down.
  bool has_generated_tests = false;
  std::size_t largest_input_bytes = 0;
  /// Over the tests that passed.
  double slowest = 0;
  double most_megabytes = 0;
  /// Smallest first.
  std::vector<Failure> failures = {};
  /// The tests of well-known traps that it fails.
  std::vector<Test> traps = {};
  /// See Problem::is_reference_doubtful.
  bool is_reference_doubtful = false;
  /// Whether the problem has a validator at all, even one that could not be run.
  bool has_validator = false;
  /// As a puli.yaml, where tests were made from one.
  std::string guessed_format = {};
  /// What the listener was told.
  std::vector<std::string> notes = {};
  /// The checks that did not run, one sentence each.
  std::vector<std::string> left_out = {};
  /// The judging was stopped after it had found a failure.
  bool was_stopped = false;
  /// See memory.hpp.
  std::optional<Fate> last_counterexample = std::nullopt;

  [[nodiscard]] Verdict verdict() const {
    return failures.empty() ? Verdict::accepted : failures.front().outcome.verdict;
  }
};

}  // namespace puli::judge
