// Edits of what an assignment keeps: the remainder of a count, or the best value so far.
#include <numeric>
#include <set>

#include "diagnose/edits/edit_list.hpp"

namespace puli::diagnose {
namespace {

/// The one by which all wrong answers are off, if there is such; the source's own; the usual one.
std::set<std::string> moduli_for(const EditList& list) {
  constexpr std::int64_t kLeastModulus = 10'000;
  const auto number_in = [](std::string_view text) { return to_real(trim(text)).value_or(0); };
  std::int64_t common = 0;
  double largest = 0;
  for (const auto& [test, outcome] : list.clues.samples.failing) {
    const double excess = number_in(outcome.output) - number_in(test.answer.value_or(""));
    largest = std::max(largest, std::abs(excess));
    if (std::abs(excess) < 9e15) common = std::gcd(common, static_cast<std::int64_t>(excess));
  }
  if (largest < kLeastModulus) return {};
  std::set<std::string> moduli{"1000000007"};
  // A power of two is an overflow, and no problem's modulus.
  if (common >= kLeastModulus && common % 2 == 1 && list.clues.samples.failing.size() > 2)
    moduli.insert(std::to_string(common));
  for (const Node& node : list.syntax.nodes()) {
    if (node.field == "right" && node.has_parent(kBinaries) &&
        node.parent->children[1]->text == "%" && !is_listed("2 10", node.text))
      moduli.emplace(node.text);
  }
  return moduli;
}

void add_remainder(EditList& list, const Node& node, const std::string& modulus) {
  const Node& value = *node.named_children().back();
  const std::string_view sign = node.is(kAssignments) ? node.children[1]->text : "=";
  if (is_listed("+= *=", sign)) {
    list.replace(
        node,
        formatted("{0} = ({0} {1} {2}) % {3}", node.children.front()->text, sign[0],
                  formatted(sign == "*=" && value.is(kBinaries) ? "({0})" : "{0}", value.text),
                  modulus),
        2.1);
  } else if (sign == "=" && (value.is(kBinaries) || node.is("return_statement"))) {
    list.replace(value,
                 formatted(value.is(kBinaries) ? "({0}) % {1}" : "{0} % {1}", value.text, modulus),
                 2.2);
  }
}

/// Each candidate overwrites the one before, so the last wins and not the best.
void add_keeping_best(EditList& list, const Node& statement, const Node& assignment) {
  const Node& target = *assignment.children.front();
  const Node& value = *assignment.children.back();
  const Node* first =
      root_of(target) != nullptr ? list.types.first_value_of(root_of(target)->text) : nullptr;
  if (assignment.children[1]->text != "=" || first == &value || value.is(kNumbers) ||
      value.is(kTexts) || list.types.of(target).clashes_with({"number"}) ||
      mentions(value.text, target.text))
    return;
  for (const std::string& best : list.write.idioms("better", {}, target.text, value.text))
    list.replace(value, best, 2.6);
  if (!list.indent_of(statement) || !is_in_block(statement) ||
      (first != nullptr && !is_listed("0 -1", first->text)))
    return;
  const CodeWriter& write = list.write;
  const std::string is_better = formatted(
      "{0} {1} {2}", write.compared(target.text, "==", first != nullptr ? first->text : "0"),
      list.is_indented() ? "or" : "||", write.compared(value.text, "<", target.text));
  list.guard(statement, is_better, 2.8);
}

}  // namespace

void add_assignment_edits(EditList& list) {
  const std::set<std::string> moduli = moduli_for(list);
  for (const Node& statement : list.syntax.nodes()) {
    if (statement.is_broken || !statement.is("expression_statement return_statement") ||
        statement.named_children().empty())
      continue;
    const Node& action = *statement.children.front();
    const bool assigns = action.is(kAssignments) && action.children.size() == 3;
    if (assigns) add_keeping_best(list, statement, action);
    for (const std::string& modulus : moduli) {
      if (assigns || statement.is("return_statement"))
        add_remainder(list, assigns ? action : statement, modulus);
    }
  }
}

}  // namespace puli::diagnose
