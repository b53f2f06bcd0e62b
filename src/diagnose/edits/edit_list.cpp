#include "diagnose/edits/edit_list.hpp"

#include <algorithm>

namespace puli::diagnose {

EditList::EditList(const Syntax& syntax, const languages::Diagnostics& language, const Clues& clues)
    : syntax(syntax),
      language(language),
      clues(clues),
      function(function_named(syntax, clues.function)),
      variables(syntax),
      types(syntax, function,
            function != nullptr ? parse_arguments(clues.counterexample.test.input).value_or(Json())
                                : Json()),
      write(syntax, language) {
  for (const std::string_view line : split(syntax.text(), '\n'))
    line_starts_.push_back(line.data() - syntax.text().data());
  line_starts_.push_back(syntax.text().size() + 1);
}

void EditList::add(Edit edit) {
  constexpr std::size_t kMostEdits = 50'000;
  const auto next = std::ranges::upper_bound(line_starts_, edit.begin);
  const std::size_t start = next[-1];
  const std::string_view line = syntax.text().substr(start, *next - 1 - start);
  if (edit.end >= *next || line.size() > kLongestLine || edits_.size() == kMostEdits) return;
  edit.line = static_cast<int>(next - line_starts_.begin());
  std::string changed = Repair{{edit}}.applied_to(line, start);
  if (changed == line) return;
  Edit& kept = edits_.try_emplace({edit.line, std::move(changed)}, edit).first->second;
  if (edit.cost < kept.cost) kept = std::move(edit);
}

void EditList::add(std::size_t begin, std::size_t end, std::string_view text, double cost,
                   bool is_risky) {
  add({.begin = begin, .end = end, .text = std::string(text), .cost = cost, .is_risky = is_risky});
}

void EditList::replace(const Node& node, std::string_view text, double cost, bool is_risky) {
  constexpr double kDearestSlip = 2;
  // Only a likely slip is likely to have been made twice.
  add({.begin = node.begin,
       .end = node.end(),
       .text = std::string(text),
       .cost = cost,
       .is_risky = is_risky,
       .slip = cost <= kDearestSlip ? formatted("{0} {1}", node.text, text) : ""});
}

void EditList::exchange(const Node& first, const Node& second, double cost) {
  const std::string_view between = syntax.text().substr(first.end(), second.begin - first.end());
  add(first.begin, second.end(), std::string(second.text).append(between).append(first.text), cost);
}

std::optional<std::string_view> EditList::indent_of(const Node& node) const {
  const std::size_t start = line_starts_[node.line - 1];
  const std::string_view before = syntax.text().substr(start, node.begin - start);
  return trim(before).empty() ? std::optional(before) : std::nullopt;
}

void EditList::guard(const Node& statement, std::string_view condition, double cost) {
  const std::string line_start = formatted("\n{0}", indent_of(statement).value_or(""));
  replace(statement, replace_all(write.guarded(condition, statement.text), "\n", line_start), cost,
          true);
}

void EditList::add_before(const Node& statement, std::string_view code, double cost) {
  const std::optional<std::string_view> indent = indent_of(statement);
  if (!is_in_block(statement) || (!indent && is_indented())) return;
  const std::string gap = indent ? formatted("\n{0}", *indent) : " ";
  add({.begin = statement.begin,
       .end = statement.begin,
       .text = replace_all(code, "\n", gap) + gap,
       .cost = cost,
       .is_risky = true,
       .addition = {&statement, false, std::string(code)}});
}

void EditList::add_after(const Node& statement, std::string_view code, double cost) {
  if (leaves(statement)) return;
  if (!is_in_block(statement)) {
    if (statement.is("expression_statement") && !is_indented())
      replace(statement, formatted("{{ {0} {1} }}", statement.text, code), cost, true);
    return;
  }
  const Node* last = &statement;
  while (!last->children.empty()) last = last->children.back();
  const std::size_t line_end =
      std::min(syntax.text().find_first_of("\r\n", last->end()), syntax.text().size());
  const std::optional<std::string_view> indent = indent_of(statement);
  const bool has_own_line =
      indent &&
      trim(std::string_view(syntax.code()).substr(last->end(), line_end - last->end())).empty();
  if (!has_own_line && is_indented()) return;
  const std::string gap = has_own_line ? formatted("\n{0}", *indent) : " ";
  const std::size_t place = has_own_line ? line_end : last->end();
  add({.begin = place,
       .end = place,
       .text = gap + replace_all(code, "\n", gap),
       .cost = cost,
       .is_risky = true,
       .addition = {&statement, true, std::string(code)}});
}

std::optional<std::string> EditList::plain_answer() const {
  const std::optional<Json> answer = parse_json(clues.counterexample.test.answer.value_or(""));
  return function != nullptr && answer ? write.plain_literal(*answer) : std::nullopt;
}

bool EditList::returns_answer(const Node& node) const {
  return function != nullptr && node.inside(kFunctions) == function;
}

std::vector<Edit> EditList::take() {
  std::vector<Edit> edits;
  edits.reserve(edits_.size());
  for (auto& [line, edit] : edits_) edits.push_back(std::move(edit));
  return edits;
}

}  // namespace puli::diagnose
