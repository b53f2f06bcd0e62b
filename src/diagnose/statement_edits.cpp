// Edits that drop, add or move a statement, and those of declarations.
#include <algorithm>
#include <set>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "diagnose/edit_list.hpp"

namespace puli::diagnose {
namespace {

/// What may have been forgotten beside `statement`: a way out, a reset, or a copy of a statement
/// that stands near.
std::set<std::string> missing_statements(const EditList& list, const Node& statement) {
  const std::string end = list.is_indented() ? "" : ";";
  std::set<std::string> missing;
  const Node* function = statement.inside(kFunctions);
  const Node* loop = statement.inside(kLoops);
  if (loop != nullptr && loop->inside(kFunctions) == function && !statement.has_parent(kLoops) &&
      !statement.parent->has_parent(kLoops))
    missing = {"break" + end, "continue" + end};
  if (statement.inside("switch_statement switch_expression") != nullptr) missing.insert("break;");
  for (const Node& other : list.syntax.nodes()) {
    if (!other.is("expression_statement return_statement") || &other == &statement ||
        std::abs(other.line - statement.line) > 12 || other.inside(kFunctions) != function ||
        other.text.size() > 60 || other.is_broken)
      continue;
    const Node& action = *other.children.front();
    if (other.parent != statement.parent) missing.emplace(other.text);
    if (!action.is(kAssignments) && !action.is("update_expression")) continue;
    const Node& target = *action.named_children().front();
    if (loop != nullptr && is_variable(target))
      missing.insert(formatted("{0} = 0{1}", target.text, end));
  }
  return missing;
}

void edit_statement(EditList& list, const Node& statement) {
  const bool is_in_block = statement.has_parent(kBlocks);
  const bool needs_stand_in = !is_in_block || list.is_indented();
  list.replace(statement, needs_stand_in ? list.language.empty_statement : "", 2.3, true);
  if (statement.is("break_statement continue_statement")) {
    const Node& word = *statement.children.front();
    list.replace(word, word.text == "break" ? "continue" : "break", 1.3, true);
  }
  const std::string text(statement.text);
  const auto joined = [&](const std::string& first, const std::string& second) {
    const std::string both = first + (first.ends_with(';') ? " " : "; ") + second;
    return is_in_block ? both : "{ " + both + " }";
  };
  const bool is_last = statement.parent->named_children().back() == &statement;
  const bool goes_on = statement.is("expression_statement");
  for (const std::string& missing : missing_statements(list, statement)) {
    const bool leaves = missing.starts_with("break") || missing.starts_with("continue") ||
                        missing.starts_with("return");
    if (goes_on && (is_last || !leaves))
      list.replace(statement, joined(text, missing), leaves ? 2.8 : 3.5, true);
    if (!leaves && statement.parent->named_children().front() == &statement)
      list.replace(statement, joined(missing, text), 3.6, true);
  }
}

/// Where indentation is syntax: the last statement of a block goes out of it, or the next one in.
void edit_indentation(EditList& list, const Node& statement) {
  const std::string_view source = list.syntax.text();
  const auto indent_of = [&](const Node& node) {
    const std::size_t start = source.rfind('\n', node.begin - 1) + 1;
    return source.substr(start, node.begin - start);
  };
  const std::string_view own = statement.begin == 0 ? "" : indent_of(statement);
  if (!trim(own).empty() || statement.begin == 0) return;
  const auto indent_as = [&](const Node& other) {
    const std::string_view wanted = other.begin == 0 ? "" : indent_of(other);
    if (trim(wanted).empty()) list.add(statement.begin - own.size(), statement.begin, wanted, 1.8);
  };
  const std::vector<const Node*> siblings = statement.parent->named_children();
  if (siblings.back() == &statement && siblings.size() > 1 && statement.has_parent("block"))
    indent_as(*statement.parent->parent);
  const auto place = std::ranges::find(siblings, &statement);
  if (place == siblings.begin()) return;
  for (const Node* last = place[-1]; !last->children.empty(); last = last->children.back()) {
    if (last->has_parent("block")) indent_as(*last);
  }
}

void edit_branch(EditList& list, const Node& node) {
  const Node& word = *node.children.front();
  if (node.is("while_statement")) list.replace(word, "if", 2.9, true);
  if (!node.is("if_statement")) return;
  if (node.child("alternative") == nullptr) list.replace(word, "while", 2.6, true);
  if (list.is_indented()) return;
  const std::vector<const Node*>& siblings = node.parent->children;
  const auto place = std::ranges::find(siblings, &node);
  if (place == siblings.begin()) return;
  const Node& before = *place[-1];
  if (before.is("if_statement")) list.replace(word, "else if", 2.4, true);
  if (before.text == "else") list.add(before.begin, node.begin, "", 2.4, true);
}

}  // namespace

void add_statement_edits(EditList& list) {
  for (const Node& node : list.syntax.nodes()) {
    if (node.is_broken || node.parent == nullptr) continue;
    if (node.is(kSimpleStatements) && (!node.has_parent("for_statement") || node.field == "body")) {
      edit_statement(list, node);
      if (list.is_indented()) edit_indentation(list, node);
    }
    // A stray semicolon after `if (…)` or `for (…)`.
    if (node.text == ";" && is_listed("body consequence", node.field)) list.replace(node, "", 1.5);
    if (node.is("if_statement while_statement")) edit_branch(list, node);
    if (node.field == "declarator" && node.has_parent("declaration") &&
        node.is("identifier array_declarator")) {
      const bool is_local = node.inside(kFunctions) != nullptr;
      if (is_local) list.add(node.end(), node.end(), node.is("identifier") ? " = 0" : " = {0}", 2);
      for (const char* value : {" = 1", " = -1000000000", " = 1000000000"}) {
        if (node.is("identifier")) list.add(node.end(), node.end(), value, 3);
      }
    }
  }
}

}  // namespace puli::diagnose
