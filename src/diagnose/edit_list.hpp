// Gathers edits, and names the three families that edits.cpp draws on.
#pragma once

#include <map>
#include <tuple>

#include "diagnose/edits.hpp"
#include "diagnose/variables.hpp"

namespace puli::diagnose {

class EditList {
 public:
  EditList(const Syntax& syntax, const languages::Diagnostics& language);

  /// Drops an edit that changes nothing or several lines, and keeps the cheapest of equal ones.
  void add(std::size_t begin, std::size_t end, std::string_view text, double cost,
           bool is_risky = false);
  void replace(const Node& node, std::string_view text, double cost, bool is_risky = false) {
    add(node.begin, node.end(), text, cost, is_risky);
  }
  void exchange(const Node& first, const Node& second, double cost);
  [[nodiscard]] std::vector<Edit> take();

  [[nodiscard]] bool is_indented() const { return language.empty_statement != ";"; }

  const Syntax& syntax;
  const languages::Diagnostics& language;
  const Variables variables;

 private:
  std::vector<std::size_t> line_starts_;
  /// By the line's number and its new text.
  std::map<std::pair<int, std::string>, Edit> edits_;
};

/// Operators, names, bounds and the order of arguments.
void add_expression_edits(EditList& list);
/// Numbers and texts.
void add_literal_edits(EditList& list, std::string_view printed, std::string_view expected);
/// Statements dropped, added or moved, and declarations.
void add_statement_edits(EditList& list);

}  // namespace puli::diagnose
