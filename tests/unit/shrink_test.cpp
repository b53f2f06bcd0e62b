// The text shrinker on the usual shapes of input, each with a validator and a bug.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

#include "base/message.hpp"
#include "shrinking.hpp"

namespace puli::format::text {
namespace {

std::string array_input(Random& random) { return "50\n" + row(random, 50, 1, 1000); }

bool has_equal_neighbours_mod_ten(Reader& in) {
  const Numbers values = in.numbers(in.count(), 1, 1000);
  return std::ranges::adjacent_find(values, [](auto a, auto b) {
           return a > 500 && b > 500 && a % 10 == b % 10;
         }) != values.end();
}

TEST(TextShrinker, AnArray) {
  expect_shrinks(array_input, has_equal_neighbours_mod_ten, 3);
  expect_shrinks(array_input, has_equal_neighbours_mod_ten, 3, false);
  expect_shrinks([](Random& random) { return "20000\n" + row(random, 20'000, 1, 1000); },
                 has_equal_neighbours_mod_ten, 3);
}

TEST(TextShrinker, TwoArraysAndABoundedParameter) {
  expect_shrinks(
      [](Random& random) {
        return "30 30\n" + row(random, 30, 1, 9).append(row(random, 30, 1, 9));
      },
      [](Reader& in) {
        const Numbers header = in.numbers(2, 1, 99);
        Reader::require(header[1] <= header[0] && header[1] >= header[0] - 1);
        const Numbers a = in.numbers(header[0], 1, 9);
        return std::ranges::mismatch(a, in.numbers(header[0], 1, 9), std::not_equal_to()).in1 !=
               a.end();
      },
      4);
}

TEST(TextShrinker, AGridOfLetters) {
  const auto make = [](Random& random) {
    std::string text = "12 12\n";
    for (int line = 0; line < 12; ++line)
      text +=
          replace_all(replace_all(replace_all(row(random, 12, 0, 1), " ", ""), "0", "."), "1", "#");
    return text;
  };
  const Bug diagonal = [](Reader& in) {
    const Numbers sides = in.numbers(2, 1, 99);
    bool found = false;
    std::string_view line;
    for (std::int64_t index = 0; index < sides[0]; ++index) {
      const std::string_view above = std::exchange(line, in.line());
      Reader::require(std::ssize(line) == sides[1] &&
                      line.find_first_not_of(".#") == std::string_view::npos);
      for (std::size_t i = 0; i + 1 < above.size(); ++i)
        found |= above.substr(i, 2) == "#." && line.substr(i, 2) == ".#";
    }
    return found;
  };
  expect_shrinks(make, diagonal, 4);
  expect_shrinks(make, diagonal, 4, false);
}

TEST(TextShrinker, ASquareMatrix) {
  expect_shrinks(
      [](Random& random) {
        std::string text = "12\n";
        for (int line = 0; line < 12; ++line) text += row(random, 12, 0, 50);
        return text;
      },
      [](Reader& in) {
        const std::int64_t side = in.count();
        bool found = false;
        for (std::int64_t line = 0; line < side; ++line)
          found |= std::ranges::count(in.numbers(side, 0, 50), 42) > 0;
        return found;
      },
      5);
}

std::string graph_input(Random& random, int vertices, int edges) {
  std::set<std::pair<int, int>> pairs;
  for (int vertex = 2; vertex <= vertices; ++vertex)
    pairs.emplace(random.between(1, vertex - 1), vertex);
  while (std::ssize(pairs) < edges) {
    const int high = random.between(2, vertices);
    pairs.emplace(random.between(1, high - 1), high);
  }
  std::vector<std::string> lines;
  lines.reserve(pairs.size());
  std::vector<int> names(vertices);
  std::iota(names.begin(), names.end(), 1);
  random.shuffle(names);
  for (const auto& [a, b] : pairs)
    lines.push_back(formatted("{0} {1} {2}\n", names[a - 1], names[b - 1], random.between(1, 99)));
  random.shuffle(lines);
  return join(lines, "");
}

/// The graph must be connected and simple. The bug needs two heavy edges that meet.
bool has_heavy_corner(Reader& in, std::int64_t vertices, std::int64_t edges, bool connected) {
  Numbers group(vertices + 1);
  std::iota(group.begin(), group.end(), 0);
  Numbers heavy(vertices + 1);
  std::set<std::pair<std::int64_t, std::int64_t>> seen;
  for (std::int64_t edge = 0; edge < edges; ++edge) {
    const Numbers line = in.numbers(3, 1, 999);
    Reader::require(std::max(line[0], line[1]) <= vertices && line[0] != line[1] &&
                    seen.insert(std::minmax(line[0], line[1])).second);
    std::ranges::replace(group, +group[line[0]], +group[line[1]]);
    for (const int end : {0, 1}) heavy[line[end]] += line[2] > 70 ? 1 : 0;
  }
  Reader::require(!connected || std::ranges::count(group, group[1]) == vertices);
  return std::ranges::max(heavy) >= 2;
}

template <bool Connected>
bool graph_bug(Reader& in) {
  const Numbers sizes = in.numbers(2, 1, 999);
  return has_heavy_corner(in, sizes[0], sizes[1], Connected);
}

TEST(TextShrinker, AnEdgeList) {
  const auto make = [](Random& random) { return "20 40\n" + graph_input(random, 20, 40); };
  expect_shrinks(make, graph_bug<true>, 8);
  expect_shrinks(make, graph_bug<false>, 8);
  expect_shrinks(make, graph_bug<false>, 8, false);
}

TEST(TextShrinker, ATreeWithValuesAndQueries) {
  expect_shrinks(
      [](Random& random) {
        std::string text = "40\n" + row(random, 40, 100, 999);
        text += graph_input(random, 40, 39) + "10\n";
        for (int query = 0; query < 10; ++query) text += row(random, 2, 1, 40);
        return text;
      },
      [](Reader& in) {
        const std::int64_t vertices = in.count();
        in.numbers(vertices, 1, 999);
        const bool fails = has_heavy_corner(in, vertices, vertices - 1, true);
        for (std::int64_t queries = in.count(); queries > 0; --queries) in.numbers(2, 1, vertices);
        return fails;
      },
      13);
}

TEST(TextShrinker, RangeQueries) {
  expect_shrinks(
      [](Random& random) {
        std::string text = "40 20\n" + row(random, 40, 1, 500);
        for (int query = 0; query < 20; ++query) {
          const int left = random.between(1, 40);
          text += formatted("{0} {1}\n", left, random.between(left, 40));
        }
        return text;
      },
      [](Reader& in) {
        const Numbers sizes = in.numbers(2, 1, 99);
        const Numbers values = in.numbers(sizes[0], 1, 500);
        bool found = false;
        for (std::int64_t query = 0; query < sizes[1]; ++query) {
          const Numbers ends = in.numbers(2, 1, sizes[0]);
          Reader::require(ends[0] <= ends[1]);
          found |= values[ends[0] - 1] > values[ends[1] - 1] + 300;
        }
        return found;
      },
      6);
}

TEST(TextShrinker, APermutation) {
  expect_shrinks(
      [](Random& random) {
        Numbers values(30);
        std::iota(values.begin(), values.end(), 1);
        random.shuffle(values);
        return "30\n" + join(values, " ") + '\n';
      },
      [](Reader& in) {
        const std::int64_t size = in.count();
        const Numbers values = in.numbers(size, 1, size);
        Reader::require(std::set(values.begin(), values.end()).size() == values.size());
        return !std::ranges::is_sorted(values);
      },
      3);
}

TEST(TextShrinker, SeveralCases) {
  const auto make = [](Random& random) {
    std::string text = "8\n";
    for (int index = 0; index < 8; ++index) {
      const int size = random.between(1, 30);
      text += formatted("{0}\n{1}", size, row(random, size, 1, 1000));
    }
    return text;
  };
  const Bug in_any_case = [](Reader& in) {
    bool found = false;
    for (std::int64_t cases = in.count(); cases > 0; --cases)
      found |= has_equal_neighbours_mod_ten(in);
    return found;
  };
  expect_shrinks(make, in_any_case, 4);
  expect_shrinks(make, in_any_case, 4, false);
}

TEST(TextShrinker, CasesOfManyLinesUpToAClosingZero) {
  expect_shrinks(
      [](Random& random) {
        std::string text;
        for (int index = 0; index < 6; ++index) {
          const int vertices = random.between(4, 9);
          text += formatted("{0} {1}\n{2}", vertices, vertices + 1,
                            graph_input(random, vertices, vertices + 1));
        }
        return text + "0 0\n";
      },
      [](Reader& in) {
        bool found = false;
        for (Numbers sizes = in.numbers(2, 1, 99); sizes[0] > 0; sizes = in.numbers(2, 0, 99))
          found |= has_heavy_corner(in, sizes[0], sizes[1], false);
        return found;
      },
      10);
}

TEST(TextShrinker, AStringWithItsLength) {
  expect_shrinks(
      [](Random& random) {
        return "200\n" + replace_all(replace_all(row(random, 200, 1, 4), " ", ""), "4", "x");
      },
      [](Reader& in) {
        const std::int64_t length = in.count();
        const std::string_view word = in.line();
        Reader::require(std::ssize(word) == length);
        return word.find("x1x") != std::string_view::npos;
      },
      2);
}

}  // namespace
}  // namespace puli::format::text
