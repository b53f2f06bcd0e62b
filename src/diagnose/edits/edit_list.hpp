// Gathers edits, and names the families that repairs.cpp draws on.
#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "diagnose/edits/code_writer.hpp"
#include "diagnose/edits/repairs.hpp"
#include "diagnose/edits/variables.hpp"

namespace puli::diagnose {

class EditList {
 public:
  /// A longer line holds a table, and its edits would crowd out all others.
  static constexpr std::size_t kLongestLine = 400;

  EditList(const Syntax& syntax, const languages::Diagnostics& language, const Clues& clues);

  /// Gives it its line. Drops an edit that changes nothing or several lines, and keeps the cheapest
  /// of equal ones.
  void add(Edit edit);
  void add(std::size_t begin, std::size_t end, std::string_view text, double cost,
           bool is_risky = false);
  void replace(const Node& node, std::string_view text, double cost, bool is_risky = false);
  void exchange(const Node& first, const Node& second, double cost);
  /// A new statement beside `statement`, on lines of its own where the source's layout allows.
  void add_before(const Node& statement, std::string_view code, double cost);
  void add_after(const Node& statement, std::string_view code, double cost);
  /// Puts `statement`, which starts its line, under `if condition`.
  void guard(const Node& statement, std::string_view condition, double cost);
  [[nodiscard]] std::vector<Edit> take();

  [[nodiscard]] bool is_indented() const { return write.is_indented(); }
  /// Nothing where something else stands before it on its line.
  [[nodiscard]] std::optional<std::string_view> indent_of(const Node& node) const;
  /// The counterexample's right answer, where a person might write it as a special case's.
  [[nodiscard]] std::optional<std::string> plain_answer() const;
  /// Whether `node` is in the judged function itself, so that a `return` there gives the answer.
  [[nodiscard]] bool returns_answer(const Node& node) const;

  const Syntax& syntax;
  const languages::Diagnostics& language;
  const Clues& clues;
  /// The one that is judged, or null.
  const Node* const function;
  const Variables variables;
  const Types types;
  const CodeWriter write;

 private:
  std::vector<std::size_t> line_starts_;
  /// By the line's number and its new text.
  std::map<std::pair<int, std::string>, Edit> edits_;
};

/// Operators, names, bounds and the order of arguments.
void add_expression_edits(EditList& list);
/// Numbers and texts.
void add_literal_edits(EditList& list);
/// Whole numbers in place of floating point.
void add_exact_arithmetic(EditList& list);
/// A remainder that was not taken, and a best value that was not kept.
void add_assignment_edits(EditList& list);
/// Statements dropped or moved, and declarations.
void add_statement_edits(EditList& list);
/// A sort, a reset, a flush, a mark or a last `return` that was forgotten.
void add_missing_statements(EditList& list);
/// A check before a statement, or a further clause in a condition.
void add_guards(EditList& list);
/// An early `return` whose condition and value are learnt from the samples.
void add_special_cases(EditList& list);

}  // namespace puli::diagnose
