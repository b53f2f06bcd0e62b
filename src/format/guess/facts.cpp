#include "format/guess/facts.hpp"

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/message.hpp"
#include "base/strings.hpp"

namespace puli::format::guess {
namespace {

bool is_balanced(std::string_view word) {
  int depth = 0;
  for (const char c : word) {
    depth += contains("([{<", {&c, 1}) ? 1 : contains(")]}>", {&c, 1}) ? -1 : 0;
    if (depth < 0) return false;
  }
  return depth == 0;
}

}  // namespace

FormatText Facts::format() const {
  FormatText text = layout;
  text.where.text = join(rules, "");
  return text;
}

bool Facts::hold() const {
  try {
    const Model model = model_of(parse_format(format()));
    return std::ranges::all_of(samples_, [&](const std::string& sample) {
      return read_input(model, sample, false).ending == Ending::legal;
    });
  } catch (const BadInput&) {
    return false;
  }
}

bool Facts::add_first_of(const std::vector<std::string>& candidates) {
  return std::ranges::any_of(candidates, [&](const std::string& rule) {
    rules.push_back(rule + '\n');
    const bool is_kept = hold();
    if (!is_kept) rules.pop_back();
    return is_kept;
  });
}

std::string in_quotes(std::string_view text) {
  return '"' + replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\"") + '"';
}

std::string text_rules(const std::string& name, const std::vector<std::string_view>& words,
                       const std::string& length) {
  constexpr std::size_t kMostWords = 1000;
  std::set<char> letters;
  std::set<std::string_view> distinct;
  std::size_t shortest = words.empty() ? 0 : words.front().size();
  std::size_t longest = 0;
  for (const std::string_view word : words) {
    letters.insert(word.begin(), word.end());
    if (distinct.size() <= kMostWords) distinct.insert(word);
    shortest = std::min(shortest, word.size());
    longest = std::max(longest, word.size());
  }
  const auto any = [&](const auto& is_such) { return std::ranges::any_of(letters, is_such); };
  const bool has_signs = any([](char c) { return !is_letter(c) && !is_digit(c) && c != ' '; });
  const bool has_digits = any(is_digit);
  const bool is_grid = !length.empty() && longest > 1;
  const bool has_brackets = any([](char c) { return contains("([{", {&c, 1}); });
  const bool is_vocabulary =
      longest > 1 && words.size() >= 2 * distinct.size() && !is_grid && !has_digits;
  const bool has_form = (has_digits && (has_signs || any(is_letter)) && !is_grid && longest > 1) ||
                        (has_brackets && std::ranges::all_of(distinct, is_balanced));
  if (any([](char c) { return c < ' ' || c > '~'; }) || is_vocabulary || has_form) {
    std::vector<std::string> quoted;
    quoted.reserve(distinct.size());
    for (const std::string_view word : distinct) quoted.push_back(in_quotes(word));
    return formatted("{0} in {{{1}}}\n", name, join(quoted, ", "));
  }
  const bool is_long_number =
      has_digits && !has_signs && !any(is_letter) && !is_grid && !letters.contains(' ') &&
      std::ranges::none_of(distinct, [](auto word) { return word.empty() || word[0] == '0'; });
  if (is_long_number) return formatted("{0} matches \"[1-9][0-9]{{0,{1}}}\"\n", name, longest - 1);
  // A dash goes last, where it makes no range.
  std::string alphabet(letters.begin(), letters.end());
  std::ranges::stable_partition(alphabet, [](char c) { return c != '-' && c != ' '; });
  const bool is_fixed = shortest == longest && words.size() > 1;
  const std::string bound =
      !length.empty() && (is_grid || !is_fixed) ? formatted("len({0}) = {1}", name, length)
      : is_fixed                                ? formatted("len({0}) = {1}", name, longest)
                 : formatted("{2} <= len({0}) <= {1}", name, longest, shortest == 0 ? 0 : 1);
  return formatted("{0}\n{1} in {2}\n", bound, name, in_quotes(alphabet));
}

}  // namespace puli::format::guess
