// Which of a problem's tests go into a self-checking file, and in what form.
#pragma once

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "judge/context.hpp"
#include "judge/problem.hpp"

namespace puli::app {

struct PackedTests {
  /// Smallest first. Each is a list: the input, the answer, its marks as words, the absolute and
  /// the relative tolerance, and the witness or "". The marks:
  ///
  ///   lines     the output is compared line by line, and not word by word
  ///   caseless, whole, outer, inner, digits    as judge::Comparison has them
  ///   open      another answer may be right too
  ///   ends      but only one with as many words, and the same first and last
  ///   large     a right solution may need much of the time limit
  ///   guessed   the input keeps a guessed format
  ///   unicode   a program's input or answer is not ASCII
  Json list = Json::array();
  /// What a pass of them does not show.
  std::vector<Note> unchecked = {};
};

struct Packing {
  /// Inputs and answers are values, and not texts.
  bool is_function = false;
  /// Whether only a checker can tell that an answer is wrong.
  bool is_open = false;
  /// See About::has_fixed_ends.
  bool has_fixed_ends = false;
};

/// As many of the judge's tests as are made in about a second and fit a file that can be pasted.
/// Throws CannotFinish where none has an answer.
PackedTests pack_tests(const judge::PreparedProblem& prepared, const Packing& packing,
                       const judge::Context& context);

}  // namespace puli::app
