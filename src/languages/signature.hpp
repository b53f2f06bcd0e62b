// The function that a problem asks for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puli::languages {

/// Types are written as in Java, with arrays for every kind of list: "int[][]", "String", "char",
/// "ListNode", "TreeNode". Lists are words with blanks between.
struct Signature {
  std::string name;
  /// Their types. An untyped signature has "grid" and "integer" instead.
  std::string parameters;
  /// Whether it has the parameters' `names` and a `result`.
  bool is_typed = false;
  std::string names = {};
  /// With "void", the first argument as the function leaves it is the answer.
  std::string result = {};
  /// It was read from a page, so a source that has no such function may well be right. For
  /// LeetCode, whose pages do not name the function, `name` is only likely.
  bool is_guessed = false;

  [[nodiscard]] std::vector<std::string> types() const;
  [[nodiscard]] std::size_t arity() const { return types().size(); }
  /// Each parameter as `declare` writes it, with commas between.
  [[nodiscard]] std::string parameter_list(std::string (*declare)(std::string_view type,
                                                                  std::string_view name)) const;
  /// Programmers calls every function "solution". Any other is written as LeetCode has it: in a
  /// class Solution, with imports and node classes taken for granted.
  [[nodiscard]] bool is_leetcode() const { return is_typed && name != "solution"; }
  /// One word for a driver that cannot ask for declared types: "leetcode" or "plain", the result's
  /// type and the parameters', with commas between.
  [[nodiscard]] std::string driver_word() const;
};

/// What a source seems to define, by its text alone. It is a guess for the language to confirm.
struct Definition {
  std::string name;
  std::vector<std::string> parameters;
  /// From the parameters to the end of the line.
  std::string tail;
};
std::vector<Definition> definitions_in(std::string_view source);

/// `wanted` as `source` has it: under the likeliest name if that is guessed, and with "void" where
/// the source says that it returns nothing.
Signature as_defined_in(std::string_view source, Signature wanted);

}  // namespace puli::languages
