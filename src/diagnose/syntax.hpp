// A source as a tree. tree-sitter parses it, and the names of types and fields are its grammars'.
#pragma once

#include <cstddef>
#include <deque>
#include <string_view>
#include <vector>

namespace puli::diagnose {

struct Node {
  std::string_view type = {};
  /// What its parent calls it, if anything.
  std::string_view field = {};
  std::string_view text = {};
  std::size_t begin = 0;
  /// From 1.
  int line = 1;
  /// False for a keyword or a sign.
  bool is_named = false;
  /// The parser did not understand all of it, as happens round a macro.
  bool is_broken = false;
  const Node* parent = nullptr;
  /// Without comments.
  std::vector<const Node*> children = {};

  [[nodiscard]] std::size_t end() const { return begin + text.size(); }
  [[nodiscard]] bool holds(std::size_t from, std::size_t to) const {
    return begin <= from && to <= end();
  }
  /// `types` is a list of words, here and below.
  [[nodiscard]] bool is(std::string_view types) const;
  [[nodiscard]] bool has_parent(std::string_view types) const;
  /// The nearest such node above it, or null.
  [[nodiscard]] const Node* inside(std::string_view types) const;
  [[nodiscard]] bool has_descendant(std::string_view types) const;
  /// The first in any of these fields, or null.
  [[nodiscard]] const Node* child(std::string_view fields) const;
  [[nodiscard]] std::vector<const Node*> named_children() const;
};

// What the five grammars call the same things.
inline constexpr std::string_view kFunctions =
    "function_definition method_declaration constructor_declaration function_declaration "
    "function_expression arrow_function lambda_expression method_definition";
inline constexpr std::string_view kBlocks =
    "compound_statement block statement_block constructor_body program module case_statement "
    "switch_block_statement_group switch_case switch_default";
inline constexpr std::string_view kLoops =
    "for_statement while_statement do_statement enhanced_for_statement for_range_loop "
    "for_in_statement";
inline constexpr std::string_view kSimpleStatements =
    "expression_statement return_statement break_statement continue_statement throw_statement";
inline constexpr std::string_view kDeclarations =
    "declaration local_variable_declaration lexical_declaration variable_declaration";
inline constexpr std::string_view kBinaries =
    "binary_expression binary_operator comparison_operator boolean_operator";
inline constexpr std::string_view kAssignments =
    "assignment_expression augmented_assignment_expression assignment augmented_assignment";
inline constexpr std::string_view kCalls = "call call_expression method_invocation";
inline constexpr std::string_view kSubscripts = "subscript subscript_expression array_access";
inline constexpr std::string_view kMembers =
    "attribute field_expression field_access member_expression";
inline constexpr std::string_view kNumbers =
    "number_literal integer float number decimal_integer_literal decimal_floating_point_literal";
inline constexpr std::string_view kTexts = "string string_literal char_literal character_literal";

/// Of an `if`, a loop or a conditional expression, without its brackets. Null for other nodes.
const Node* condition_of(const Node& node);

class Syntax {
 public:
  /// `text` must outlive it. O(length).
  Syntax(std::string_view grammar, std::string_view text);
  Syntax(const Syntax&) = delete;
  Syntax& operator=(const Syntax&) = delete;

  [[nodiscard]] std::string_view text() const { return text_; }
  /// Each before its children.
  [[nodiscard]] const std::deque<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const Node& smallest_around(std::size_t from, std::size_t to) const;

 private:
  std::string_view text_;
  std::deque<Node> nodes_;
};

}  // namespace puli::diagnose
