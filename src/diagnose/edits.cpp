#include "diagnose/edits.hpp"

#include <algorithm>

#include "base/regex.hpp"
#include "base/strings.hpp"
#include "diagnose/edit_list.hpp"

namespace puli::diagnose {
namespace {

/// A longer line holds a table, and its edits would crowd out all others.
constexpr std::size_t kLongestEditedLine = 400;

void add_rewrites(EditList& list) {
  const std::string_view source = list.syntax.text();
  for (const languages::Rewrite& rewrite : list.language.rewrites) {
    const Regex pattern(rewrite.pattern);
    for (const std::string_view whole : lines_of(source)) {
      const std::string_view line = trim_end(whole);
      if (line.size() > kLongestEditedLine || trim(line).starts_with("//")) continue;
      for (const std::string& changed : pattern.replace_each(line, rewrite.replacement)) {
        const auto [front, back] = common_ends(line, changed);
        const auto start = static_cast<std::size_t>(line.data() - source.data());
        list.add(start + front, start + line.size() - back,
                 changed.substr(front, changed.size() - front - back), 2.1);
      }
    }
  }
}

}  // namespace

std::pair<std::size_t, std::size_t> common_ends(std::string_view a, std::string_view b) {
  const std::size_t front = std::ranges::mismatch(a, b).in1 - a.begin();
  a.remove_prefix(front);
  b.remove_prefix(front);
  return {front, std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin()};
}

EditList::EditList(const Syntax& syntax, const languages::Diagnostics& language)
    : syntax(syntax), language(language), variables(syntax) {
  for (const std::string_view line : split(syntax.text(), '\n'))
    line_starts_.push_back(line.data() - syntax.text().data());
  line_starts_.push_back(syntax.text().size() + 1);
}

void EditList::add(std::size_t begin, std::size_t end, std::string_view text, double cost,
                   bool is_risky) {
  constexpr std::size_t kMostEdits = 50'000;
  const auto next = std::ranges::upper_bound(line_starts_, begin);
  const std::size_t start = next[-1];
  const std::string_view line = syntax.text().substr(start, *next - 1 - start);
  if (end >= *next || line.size() > kLongestEditedLine || contains(text, "\n") ||
      edits_.size() == kMostEdits)
    return;
  const Edit edit{begin, end,     std::string(text), static_cast<int>(next - line_starts_.begin()),
                  cost,  is_risky};
  std::string changed = edit.applied_to(line, start);
  if (changed == line) return;
  Edit& kept = edits_.try_emplace({edit.line, std::move(changed)}, edit).first->second;
  if (cost < kept.cost) kept = edit;
}

void EditList::exchange(const Node& first, const Node& second, double cost) {
  const std::string_view between = syntax.text().substr(first.end(), second.begin - first.end());
  add(first.begin, second.end(), std::string(second.text).append(between).append(first.text), cost);
}

std::vector<Edit> EditList::take() {
  std::vector<Edit> edits;
  edits.reserve(edits_.size());
  for (auto& [line, edit] : edits_) edits.push_back(std::move(edit));
  return edits;
}

std::vector<Edit> all_edits(const Syntax& syntax, const languages::Diagnostics& language,
                            std::string_view printed, std::string_view expected) {
  EditList list(syntax, language);
  add_literal_edits(list, printed, expected);
  add_rewrites(list);
  add_expression_edits(list);
  add_statement_edits(list);
  return list.take();
}

}  // namespace puli::diagnose
