// What the test loop has seen so far: counts, and the failures sorted into distinct kinds.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "judge/report.hpp"

namespace puli::judge {

/// The failures that share a verdict and a kind.
struct FailureGroup {
  /// The smallest of them, seen in an ordinary run, and its index.
  TestResult smallest;
  std::size_t index = 0;
  /// The index and the length of the first.
  std::size_t first_index = 0;
  std::size_t first_bytes = 0;
  /// It was shrunk before it was confirmed, from an input that this command makes, if any does.
  std::optional<std::string> shrunk_from = std::nullopt;
};

/// An output that the program printed, right or wrong, for telling its mistake.
struct Printed {
  std::string input;
  std::size_t size = 0;
  std::string output;
  bool is_right = false;
};

/// A right answer's time, and the limit of its test.
struct ClosestCall {
  double seconds = 0;
  double limit = 1;

  [[nodiscard]] double share() const { return seconds / limit; }
};

/// Not thread-safe.
struct Results {
  /// Of two failures of one kind, the earlier is kept and not the smaller.
  bool prefers_first = false;
  bool keeps_outputs = false;

  std::size_t tests = 0;
  std::size_t failed = 0;
  /// See Report::warm_tests.
  std::size_t warm = 0;
  /// The tests that ran without an answer to compare with.
  std::size_t unanswered = 0;
  /// See TestSet::is_from_format.
  std::size_t dropped = 0;
  /// The indices of the small ones among them.
  std::set<std::size_t> dropped_small = {};
  /// See RunUndecided. They are not among `tests`.
  std::size_t undecided = 0;
  /// See TestRunner::can_run.
  std::size_t skipped = 0;
  /// The tests that nobody wrote down.
  std::size_t generated = 0;
  /// The hashes of the inputs whose answers were compared, and of the given ones among them.
  std::set<std::size_t> inputs = {};
  std::set<std::size_t> given_inputs = {};
  /// How often the reference gave each answer, by its hash, on inputs that no problem vouches for.
  std::map<std::size_t, std::size_t> answers = {};
  std::size_t largest_input_bytes = 0;
  /// Over the tests that passed.
  double slowest = 0;
  double most_megabytes = 0;
  /// See Outcome::slowdown.
  double slowdown = 1;
  /// It may be over its limit; see RunSettings::most_grace.
  ClosestCall closest = {};
  /// Whether the reference was asked for an answer, and whether any of those had a word in it.
  bool has_asked_reference = false;
  bool has_reference_printed = false;
  bool has_program_printed = false;
  /// How many given and fixed tests ran to their end.
  std::size_t fixed_tests = 0;

  std::vector<FailureGroup> groups = {};
  /// The failed tests that are about a trap, by index.
  std::map<std::size_t, Test> traps = {};
  std::vector<Printed> printed = {};
  std::vector<Note> notes = {};
  /// Why passing every test is not enough, such as a write that puli's confinement refused.
  std::string doubt = {};
  /// Of several efficiency tests, it is about the one that is furthest past what passes: by this
  /// factor.
  double excess_of_doubt = 0;
  std::vector<CallTime> call_times = {};
  /// An input that was still running after its first allowance, and was not waited for.
  std::optional<std::string> stalled_input = std::nullopt;

  /// Whether `add` would keep this failure as the one to show for its kind.
  [[nodiscard]] bool would_show(std::size_t index, const Test& test, const Outcome& outcome) const;
  void add(std::size_t index, TestResult result, bool is_given);
  /// The same for a test that `add` has counted as passed.
  void add_failure(std::size_t index, TestResult result);

  /// Unless it has that one. They stay in the order of their words, whichever thread was quicker.
  void add_note(Note note);

  /// A time after which a run on a small input is surely not going to end.
  [[nodiscard]] double hopeless_seconds() const { return tests == failed ? 1 : 0.25 + 5 * slowest; }
};

}  // namespace puli::judge
