// The text shrinker on the less usual ways to write an input.
#include <numeric>
#include <set>

#include "base/message.hpp"
#include "shrinking.hpp"

namespace puli::format::text {
namespace {

/// A line of numbers, however many.
Numbers all_numbers(Reader& in, std::int64_t low, std::int64_t high) {
  const std::string_view line = in.line();
  return Reader(line).numbers(std::ssize(words_of(line)), low, high);
}

TEST(TextShrinker, ACountAfterItsData) {
  expect_shrinks([](Random& random) { return row(random, 50, 1, 99) + "50\n"; },
                 [](Reader& in) {
                   const Numbers values = all_numbers(in, 1, 99);
                   Reader::require(in.count() == std::ssize(values));
                   return std::ranges::adjacent_find(values) != values.end();
                 },
                 3);
}

TEST(TextShrinker, AFreeParameterWithoutAValidator) {
  expect_shrinks([](Random& random) { return "50 27\n" + row(random, 50, 1, 99); },
                 [](Reader& in) {
                   const Numbers header = in.numbers(2, 1, 99);
                   return std::ranges::count(in.numbers(header[0], 1, 99), 42) > 0;
                 },
                 3, false);
}

TEST(TextShrinker, AListInBrackets) {
  const auto make = [](Random& random) {
    return "40\n[" + replace_all(trim_end(row(random, 40, -99, 99)), " ", ", ") + "]\n";
  };
  const Bug falls_far = [](Reader& in) {
    const std::int64_t size = in.count();
    const std::string_view list = in.line();
    Reader::require(list.size() > 2 && list.front() == '[' && list.back() == ']');
    const std::string blanked = replace_all(list.substr(1, list.size() - 2), ", ", " ");
    const Numbers values = Reader(blanked).numbers(size, -99, 99);
    return std::ranges::adjacent_find(values, [](auto a, auto b) { return a > b + 100; }) !=
           values.end();
  };
  expect_shrinks(make, falls_far, 3);
  expect_shrinks(make, falls_far, 3, false);
}

TEST(TextShrinker, LayersOfGrids) {
  expect_shrinks(
      [](Random& random) {
        std::string text = "6 5 4\n";
        for (int line = 0; line < 20; ++line) text += row(random, 6, 0, 1);
        return text;
      },
      [](Reader& in) {
        const Numbers sides = in.numbers(3, 1, 99);
        bool found = false;
        Numbers above(sides[0]);
        for (std::int64_t line = 0; line < sides[1] * sides[2]; ++line) {
          const Numbers cells = in.numbers(sides[0], 0, 1);
          found |= line % sides[1] == 0 && std::inner_product(cells.begin(), cells.end(),
                                                              above.begin(), std::int64_t{0}) > 0;
          above = cells;
        }
        return found;
      },
      5);
}

template <int Base>
std::string parents_input(Random& random) {
  Numbers order(40);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  Numbers parents(order.size(), Base - 1);
  for (std::size_t i = 1; i < order.size(); ++i) parents[order[i]] = order[random.below(i)] + Base;
  return "40\n" + join(parents, " ") + '\n';
}

/// The bug needs a vertex three steps from the root.
template <int Base>
bool is_deep(Reader& in) {
  const std::int64_t size = in.count();
  const Numbers parents = in.numbers(size, Base - 1, size + Base - 1);
  Reader::require(std::ranges::count(parents, Base - 1) == 1);
  bool found = false;
  for (std::int64_t vertex : parents) {
    std::int64_t depth = 0;
    for (; vertex >= Base; vertex = parents[vertex - Base]) Reader::require(++depth < size);
    found |= depth >= 3;
  }
  return found;
}

TEST(TextShrinker, ParentsWithAMarkForTheRoot) {
  expect_shrinks(parents_input<0>, is_deep<0>, 5);
  expect_shrinks(parents_input<1>, is_deep<1>, 5);
}

TEST(TextShrinker, AdjacencyLists) {
  const auto make = [](Random& random) {
    std::string text = "20\n";
    for (int vertex = 1; vertex <= 20; ++vertex) {
      std::set<int> others;
      for (int tries = random.between(0, 4); tries > 0; --tries)
        others.insert(random.between(1, 20));
      others.erase(vertex);
      text +=
          std::to_string(others.size()) + (others.empty() ? "" : " ") + join(others, " ") + '\n';
    }
    return text;
  };
  const Bug both_ways = [](Reader& in) {
    const std::int64_t size = in.count();
    std::set<std::pair<std::int64_t, std::int64_t>> edges;
    bool found = false;
    for (std::int64_t vertex = 1; vertex <= size; ++vertex) {
      const Numbers list = all_numbers(in, 0, size);
      Reader::require(!list.empty() && list[0] + 1 == std::ssize(list));
      for (std::size_t i = 1; i < list.size(); ++i) {
        Reader::require(list[i] > 0 && list[i] != vertex && edges.emplace(vertex, list[i]).second);
        found |= edges.contains({list[i], vertex});
      }
    }
    return found;
  };
  expect_shrinks(make, both_ways, 5);
}

TEST(TextShrinker, BalancedBrackets) {
  expect_shrinks(
      [](Random& random) {
        std::string word;
        while (word.size() < 60)
          word.insert(random.below(word.size() + 1), random.percent(50) ? "()" : "[]");
        return "60\n" + word + '\n';
      },
      [](Reader& in) {
        const std::int64_t length = in.count();
        const std::string_view word = in.line();
        std::string rest(word);
        for (std::int64_t i = 0; i < length; ++i)
          rest = replace_all(replace_all(rest, "()", ""), "[]", "");
        Reader::require(std::ssize(word) == length && rest.empty());
        return contains(word, "([(");
      },
      2);
}

TEST(TextShrinker, LongNumbersThatMustStayLevel) {
  expect_shrinks(
      [](Random& random) {
        const std::string first = replace_all(trim_end(row(random, 50, 1, 9)), " ", "");
        return first + ' ' + replace_all(row(random, 50, 1, 9), " ", "");
      },
      [](Reader& in) {
        const std::vector<std::string_view> numbers = words_of(in.line());
        Reader::require(numbers.size() == 2 && numbers[0].size() == numbers[1].size());
        return numbers[0][0] + numbers[1][0] - 2 * '0' > 9;
      },
      2);
}

TEST(TextShrinker, CommandsAndTimesKeepTheirFormWithoutAValidator) {
  expect_shrinks(
      [](Random& random) {
        std::string text = "30\n";
        for (int line = 0; line < 30; ++line) {
          text += random.percent(50) ? "leave\n"
                                     : formatted("enter {0}:{1}\n", random.between(10, 23),
                                                 random.between(10, 59));
        }
        return text;
      },
      [](Reader& in) {
        bool found = false;
        for (std::int64_t lines = in.count(); lines > 0; --lines) {
          const std::string_view line = in.line();
          if (line == "leave") continue;
          Reader::require(line.size() == 11 && line.starts_with("enter ") && line[8] == ':' &&
                          std::ranges::count_if(line, is_digit) == 4);
          found |= line[9] == '5';
        }
        return found;
      },
      3, false);
}

}  // namespace
}  // namespace puli::format::text
