// What one judging found, and the forms in which it is told.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/terminal.hpp"
#include "judge/suite.hpp"
#include "judge/verdict.hpp"

namespace puli::judge {

/// A test, and how the program did on it.
struct Attempted {
  Test test;
  Outcome outcome;
};

/// One distinct way in which the program fails.
struct Failure : Attempted {
  /// The test in the run from which this one was shrunk, or which it is.
  std::string origin = {};
  std::string remake = {};
  /// The length of the first input that failed in this way.
  std::size_t first_bytes = 0;
  const MistakeInfo* mistake = nullptr;
  /// Every input of a smaller size was run and passed.
  bool smallest = false;
  /// A smaller input on which it fails too, and which no validator has seen.
  std::optional<Attempted> unchecked = std::nullopt;
};

struct Report {
  std::string problem;
  std::string program;
  std::string language = {};
  Limits limits = {};
  std::size_t tests = 0;
  std::size_t failed = 0;
  /// Over the tests that passed.
  double slowest = 0;
  double largest = 0;
  /// Smallest first.
  std::vector<Failure> failures = {};

  [[nodiscard]] Verdict verdict() const {
    return failures.empty() ? Verdict::accepted : failures.front().outcome.verdict;
  }
};

/// `repeat` is the command that runs the same judging again.
std::string report_text(const Report& report, const Suite& suite, const std::string& repeat,
                        const Painter& paint);
std::string report_page(const Report& report, const Suite& suite, const std::string& repeat);
std::string report_json(const Report& report);

/// Writes the failures as oj tests, under names that are free. Returns those of the inputs.
std::vector<FilePath> save_failures(const Report& report, const FilePath& folder);

}  // namespace puli::judge
