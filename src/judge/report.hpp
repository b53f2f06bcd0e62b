// What one judging found. A report stands alone: showing it needs neither the problem nor a worker.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "document/document.hpp"
#include "judge/test.hpp"
#include "judge/verdict.hpp"
#include "judge/witness.hpp"

namespace puli::judge {

/// A test, and how the program did on it.
struct TestResult {
  Test test = {};
  Outcome outcome = {};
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
  /// Empty for an input that is too long to read.
  Call call = {};
  Call unchecked_call = {};
  std::optional<Witness> witness = std::nullopt;
  std::optional<document::Document> brief_picture = std::nullopt;
  std::optional<document::Document> picture = std::nullopt;
};

/// An input on which the solutions of a problem without a reference give different answers.
struct Dispute {
  struct Side {
    std::string output;
    /// Safe to print. Of identical files, only the first is here.
    std::vector<std::string> solutions;
  };

  Test test = {};
  /// The largest first.
  std::vector<Side> sides = {};
  /// The side of the solution that the report is about.
  std::size_t own = 0;
};

struct CallTime {
  /// See EfficiencyTest::name.
  std::string test;
  double seconds = 0;
};

struct Report {
  enum class Fate { fixed, still_fails };

  std::string problem = {};
  std::string program = {};
  std::string language = {};
  /// See Program::Facts.
  std::string parameters = {};
  /// See Terms.
  std::string site_name = {};
  std::string site_title = {};
  Limits limits = {};
  std::size_t tests = 0;
  std::size_t failed = 0;
  /// How many of the tests ran on the fast path alone.
  std::size_t warm_tests = 0;
  /// How many different inputs had their answer compared.
  std::size_t distinct_inputs = 0;
  /// Those were a few that someone wrote down, and no search.
  bool rests_on_examples = false;
  /// Where it has no failure and has not passed either: why not, and what to do.
  std::string no_verdict = {};
  /// See Program::build_hash.
  std::size_t build_hash = 0;
  std::size_t largest_input_bytes = 0;
  /// Over the tests that passed.
  double slowest = 0;
  double most_megabytes = 0;
  /// See Outcome::slowdown.
  double slowdown = 1;
  /// Of the efficiency tests that it ran to their end.
  std::vector<CallTime> call_times = {};
  /// Smallest first.
  std::vector<Failure> failures = {};
  /// The tests of the well-known traps that it has fallen into.
  std::vector<Test> traps = {};
  /// Its answers were compared with those of other solutions, which may be as wrong.
  bool rests_on_peers = false;
  std::optional<Dispute> dispute = std::nullopt;
  /// Whether the problem has a validator at all, even one that could not be run.
  bool has_validator = false;
  /// As a puli.yaml, where tests were made from one.
  std::string guessed_format = {};
  /// See Problem::unread_bounds.
  std::vector<std::string> unread_bounds = {};
  /// What the listener was told.
  std::vector<Note> notes = {};
  /// The checks that did not run.
  std::vector<Note> left_out = {};
  /// The judging was stopped after it had found a failure.
  bool was_stopped = false;
  /// What became of the one that the last judging found.
  std::optional<Fate> last_counterexample = std::nullopt;

  [[nodiscard]] std::optional<Verdict> verdict() const {
    if (!failures.empty()) return failures.front().outcome.verdict;
    return no_verdict.empty() ? std::optional(Verdict::accepted) : std::nullopt;
  }
  [[nodiscard]] bool has_counterexample() const {
    return !failures.empty() && verdict() != Verdict::compile_error;
  }
};

}  // namespace puli::judge
