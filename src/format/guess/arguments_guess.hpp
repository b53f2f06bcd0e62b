// Guesses a function's format from its examples, and from the bounds that its statement gives.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "format/language/format.hpp"

namespace puli::format {

/// One line of a statement's bounds, as far as it could be put into the format language.
struct StatedLine {
  std::string text;
  /// Each is a choice of readings, of which all that the examples keep are taken.
  std::vector<std::vector<std::string>> rules = {};
  /// The rules say all that the line asks of an input.
  bool is_whole = false;
};

struct FunctionEvidence {
  std::string signature;
  /// Each is the arguments as JSON.
  std::vector<std::string> examples;
  std::vector<StatedLine> lines = {};
  /// Lists of names that the statement gives to the items of a row, such as {"u", "v"}.
  std::vector<std::vector<std::string>> item_names = {};
  /// The rest of the statement may rule out more than those lines do.
  bool may_promise_more = false;
};

struct FunctionGuess {
  FormatText text;
  /// The lines that the format does not keep, or not wholly.
  std::vector<std::string> unread;
};

/// Every example keeps the result. A value without a stated bound stays within what they show, and
/// unless every line was read, so does every fact that holds in all of them. Nothing where the
/// format language has no such types.
std::optional<FunctionGuess> guess_function_format(const FunctionEvidence& evidence);

}  // namespace puli::format
