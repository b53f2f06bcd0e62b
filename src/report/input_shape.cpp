#include "report/input_shape.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/display.hpp"
#include "base/json.hpp"
#include "base/strings.hpp"
#include "report/excerpt.hpp"
#include "report/messages.hpp"

namespace puli::report {
namespace {

constexpr std::size_t kStartWidth = 40;

/// The values at the bottom of some lists.
struct Leaves {
  std::vector<std::int64_t> numbers;
  std::vector<std::int64_t> string_lengths;

  void add(const Json& value) {
    if (value.is_number_integer()) numbers.push_back(value);
    if (value.is_string())
      string_lengths.push_back(std::ssize(value.get_ref<const std::string&>()));
    for (std::size_t i = 0; value.is_array() && i < value.size(); ++i) add(value[i]);
  }
};

std::string range_text(const std::vector<std::int64_t>& values) {
  const auto text = [](std::int64_t value) {
    const std::string digits = std::to_string(value);
    return value < 0 ? '-' + grouped(digits.substr(1)) : grouped(digits);
  };
  const auto [least, most] = std::ranges::minmax(values);
  return least == most ? text(least) : msg::shape_range(text(least), text(most));
}

void add_facts_of_numbers(const std::vector<std::int64_t>& numbers, Words& facts) {
  if (numbers.empty()) return;
  const bool rises = std::ranges::is_sorted(numbers);
  const bool falls = std::ranges::is_sorted(numbers, std::greater());
  facts.push_back(
      (rises && falls ? msg::shape_all_equal : msg::shape_numbers)(range_text(numbers)));
  if (rises != falls) facts.push_back(rises ? msg::shape_ascending() : msg::shape_descending());
}

std::string facts_of_value(const Json& value) {
  Leaves leaves;
  leaves.add(value);
  if (value.is_string()) return msg::shape_characters(grouped(leaves.string_lengths.front()));
  std::vector<std::int64_t> row_lengths;
  for (const Json& row : value) {
    if (row.is_array()) row_lengths.push_back(std::ssize(row));
  }
  Words facts{row_lengths.empty()
                  ? msg::shape_items(grouped(value.size()))
                  : msg::shape_rows(grouped(value.size()), range_text(row_lengths))};
  if (!leaves.string_lengths.empty())
    facts.push_back(msg::shape_lengths(range_text(leaves.string_lengths)));
  add_facts_of_numbers(leaves.numbers, facts);
  return join(facts, ", ");
}

InputShape shape_of_arguments(const Json& arguments, const std::vector<std::string_view>& names) {
  InputShape shape;
  Words lines;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string name = i < names.size() ? std::string(names[i]) : msg::shape_argument(i + 1);
    const std::string text = puli::as_text(arguments[i]);
    lines.push_back(name + " = " + excerpt(text, 3, kStartWidth, 0).front());
    if (text.size() > kStartWidth)
      shape.facts.push_back(name + ": " + facts_of_value(arguments[i]));
  }
  shape.start = join(lines, "\n");
  return shape;
}

InputShape shape_of_lines(std::string_view input) {
  constexpr std::size_t kStartLines = 6;
  const std::vector<std::string_view> words = words_of(input);
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : words) {
    if (const auto number = to_integer(word)) numbers.push_back(*number);
  }
  Words facts{msg::shape_text(grouped(line_count(input)), grouped(words.size())),
              msg::shape_characters(grouped(input.size()))};
  if (numbers.size() == words.size()) add_facts_of_numbers(numbers, facts);
  return {join(excerpt(input, kStartLines, kStartWidth, 0), "\n"), {join(facts, ", ")}};
}

}  // namespace

InputShape shape_of_input(std::string_view input, std::string_view parameters) {
  const std::optional<Json> arguments = parse_arguments(input);
  return arguments ? shape_of_arguments(*arguments, words_of(parameters)) : shape_of_lines(input);
}

}  // namespace puli::report
