// Edits that add a check: before a statement that may not be safe, or as a clause of a condition.
#include "diagnose/edits/edit_list.hpp"

namespace puli::diagnose {
namespace {

/// A condition and its opposite.
struct Precondition {
  std::string holds;
  std::string fails;
};

void add_has_items(const EditList& list, const Node& whole, std::vector<Precondition>& found) {
  Type type = list.types.of(whole);
  if (!type.has_length()) type = {"", "list", 1};
  const auto holds = list.write.idiom("has_items", type, whole.text);
  const auto fails = list.write.idiom("is_empty", type, whole.text);
  if (holds && fails) found.push_back({*holds, *fails});
}

void add_in_range(const EditList& list, const Node& subscript, std::vector<Precondition>& found) {
  const Node& whole = *subscript.children.front();
  const Node* index = index_of(subscript);
  const Type type = list.types.of(whole);
  const CodeWriter& write = list.write;
  if (index == nullptr) return;
  if (type.kind() == "map") {
    const auto holds = write.idiom("contains", type, whole.text, index->text);
    const auto fails = write.idiom("lacks", type, whole.text, index->text);
    if (holds && fails) found.push_back({*holds, *fails});
  } else if (is_listed("0 -1", index->text) || contains(index->text, whole.text)) {
    add_has_items(list, whole, found);
  } else if (const auto length = write.idiom("length", type, whole.text)) {
    found.push_back(
        {write.compared(index->text, "<", *length), write.compared(index->text, ">=", *length)});
    if (!index->is(kNumbers))
      found.push_back(
          {write.compared(index->text, ">=", "0"), write.compared(index->text, "<", "0")});
  }
}

/// The `n` of `n -= 1` or `n--`, or null.
const Node* counted_down_by(const Node& node) {
  const bool counts_down = (node.is(kAssignments) && node.children[1]->text == "-=") ||
                           (node.is("update_expression") && contains(node.text, "--"));
  return counts_down ? node.named_children().front() : nullptr;
}

/// A place before the start of a running sum counts as 0.
void guard_lookback(EditList& list, const Node& subscript) {
  const Node* index = index_of(subscript);
  if (index == nullptr || !index->is(kBinaries) || index->children[1]->text != "-" ||
      is_target(subscript) || subscript.has_parent(kSubscripts))
    return;
  list.replace(subscript,
               formatted(list.is_indented() ? "({0} if {1} else 0)" : "({1} ? {0} : 0)",
                         subscript.text, list.write.compared(index->text, ">=", "0")),
               2.7);
}

/// What must hold for the head of a statement to run safely.
std::vector<Precondition> preconditions_of(const EditList& list, const Node& statement) {
  constexpr std::string_view kNeedItems =
      "pop popleft heappop shift peek poll top back front pop_back pop_front peekLast pollLast "
      "peekFirst pollFirst getLast getFirst removeLast removeFirst remove max min at charAt get";
  std::vector<Precondition> found;
  for (const Node* node : head_of(statement)) {
    if (node->is(kSubscripts)) add_in_range(list, *node, found);
    if (const Node* count = counted_down_by(*node))
      found.push_back({list.write.compared(count->text, ">", "0"),
                       list.write.compared(count->text, "==", "0")});
    if (node->is(kBinaries) && node->children.size() == 3 &&
        is_listed("/ // %", node->children[1]->text) && !node->children[2]->is(kNumbers)) {
      const std::string_view divisor = unbracketed(*node->children[2]).text;
      found.push_back(
          {list.write.compared(divisor, "!=", "0"), list.write.compared(divisor, "==", "0")});
    }
    if (!node->is(kCalls) || !is_listed(kNeedItems, name_of_call(*node))) continue;
    const Node* whole = receiver_of(*node);
    const Nodes given = arguments_of(*node);
    if (whole != nullptr && is_variable(*whole)) {
      add_has_items(list, *whole, found);
    } else if (given.size() == 1 && root_of(*given.front()) != nullptr) {
      add_has_items(list, *given.front(), found);
    }
  }
  return found;
}

/// The ways to give up at `statement`.
Words exits_at(const EditList& list, const Node& statement) {
  Words exits;
  const Node* function = statement.inside(kFunctions);
  if (const Node* loop = statement.inside(kLoops);
      loop != nullptr && loop->inside(kFunctions) == function)
    exits = {"break", "continue"};
  if (const auto answer = list.plain_answer(); answer && list.returns_answer(statement))
    exits.insert(exits.begin(), "return " + *answer);
  if (function != nullptr && function != list.function) exits.emplace_back("return");
  return exits;
}

void guard_statement(EditList& list, const Node& statement) {
  // Where no run has named the line, it is one guess among many.
  const double cost = list.clues.lines.contains(statement.line) ? 2 : 2.7;
  const CodeWriter& write = list.write;
  for (const auto& [holds, fails] : preconditions_of(list, statement)) {
    if (const Node* condition = condition_of(statement)) {
      list.replace(*condition, write.with_clause(*condition, "and", holds, true), cost + 0.1);
      list.replace(*condition, write.with_clause(*condition, "or", fails, true), cost + 0.2);
    }
    for (const std::string& exit : exits_at(list, statement))
      list.add_before(statement, write.guarded(fails, write.statement(exit)), cost + 0.3);
    if (!statement.is("expression_statement") || !list.indent_of(statement) ||
        !is_in_block(statement))
      continue;
    list.guard(statement, holds, cost + 0.4);
    // A value that cannot be had is mostly meant to be 0.
    const Node& action = *statement.children.front();
    if (action.is(kAssignments)) {
      const Node& value = *action.children.back();
      list.replace(
          value,
          formatted(list.is_indented() ? "{0} if {1} else 0" : "{1} ? {0} : 0", value.text, holds),
          cost + 0.5);
    }
  }
}

/// A loop or a branch that uses something up must first see that some is left.
void add_clauses(EditList& list, const Node& statement, const Node& condition) {
  const CodeWriter& write = list.write;
  const Node* body = statement.child("body consequence");
  if (body == nullptr) return;
  const auto add = [&](std::string_view word, const std::string& clause, double cost) {
    list.replace(condition, write.with_clause(condition, word, clause, false), cost);
  };
  Names names = changed_within(*body);
  const Names own = names_within(condition);
  names.insert(own.begin(), own.end());
  for (const std::string_view name : names) {
    const Type type = list.types.of(name);
    const double cost = own.contains(name) ? 3.1 : 2.7;
    if (const auto has_items = write.idiom("has_items", type, name))
      add("and", *has_items, cost + 0.1);
    if (!type.is_number() && !type.kind().empty()) continue;
    add("and", write.compared(name, ">", "0"), cost);
    if (own.contains(name)) add("or", write.compared(name, "==", "0"), cost + 0.1);
    for (const std::string_view other : own) {
      if (other < name && own.contains(name) && !type.clashes_with(list.types.of(other)))
        add("and", write.compared(other, "!=", name), cost + 0.1);
    }
  }
  // What the body marks as seen should not have been seen before.
  for (const Node* node : all_within(*body)) {
    if (node->is(kAssignments) && node->children.front()->is(kSubscripts) &&
        is_listed("1 true True", node->children.back()->text)) {
      const std::string_view flag = node->children.front()->text;
      add("and",
          node->children.back()->text == "1" ? write.compared(flag, "==", "0")
                                             : write.negated(flag),
          2.7);
    }
    const Node* whole =
        node->is(kCalls) && is_listed("add append push insert push_back", name_of_call(*node))
            ? receiver_of(*node)
            : nullptr;
    if (whole == nullptr || arguments_of(*node).size() != 1) continue;
    for (const std::string& lacks : write.idioms("lacks", list.types.of(*whole), whole->text,
                                                 arguments_of(*node).front()->text))
      add("and", lacks, 2.9);
  }
}

}  // namespace

void add_guards(EditList& list) {
  for (const Node& node : list.syntax.nodes()) {
    if (node.is(kSubscripts) && !node.is_broken) guard_lookback(list, node);
    if (node.is_broken || (!is_in_block(node) && !node.is("if_statement elif_clause"))) continue;
    guard_statement(list, node);
    if (const Node* condition = condition_of(node)) add_clauses(list, node, *condition);
  }
}

}  // namespace puli::diagnose
