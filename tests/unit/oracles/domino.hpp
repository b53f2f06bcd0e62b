// The oracle of domino: compare the coordinates of all halves, and relax until nothing changes.
#pragma once

#include "oracles/oracle.hpp"

namespace oracle::domino {

struct Tile {
  int row;
  int column;
  std::array<int, 2> pips;

  [[nodiscard]] bool steps_to(const Tile& other) const {
    for (int sides = 0; sides < 4; ++sides) {
      const int apart =
          std::abs(row - other.row) + std::abs(column + sides / 2 - other.column - sides % 2);
      if (this != &other && apart == 1 && pips[sides / 2] == other.pips[sides % 2]) return true;
    }
    return false;
  }
};

inline Verifier solve(const string& input) {
  std::istringstream in(input);
  int n = 0;
  in >> n;
  vector<Tile> tiles;
  for (int row = 0; row < n; ++row) {
    for (int column = row % 2; column + 1 < 2 * n; column += 2) {
      tiles.push_back({row, column, {}});
      in >> tiles.back().pips[0] >> tiles.back().pips[1];
    }
  }
  std::map<int, std::size_t> length{{0, 1}};
  for (vector<int> level{0}; !level.empty();) {
    for (const int from : std::exchange(level, {})) {
      for (int to = 0; to < std::ssize(tiles); ++to) {
        if (std::abs(tiles[from].row - tiles[to].row) > 1 || !tiles[from].steps_to(tiles[to]))
          continue;
        if (length.emplace(to, length[from] + 1).second) level.push_back(to);
      }
    }
  }
  return [tiles, target = *length.rbegin()](const json& solved) {
    const vector<int> path = solved["witness"];
    EXPECT_EQ(solved["answer"], target.second);
    ASSERT_EQ(path.size(), target.second);
    EXPECT_EQ(path.front(), 1);
    EXPECT_EQ(path.back(), target.first + 1);
    for (std::size_t i = 1; i < path.size(); ++i)
      EXPECT_TRUE(tiles.at(path[i - 1] - 1).steps_to(tiles.at(path[i] - 1)));
  };
}

inline vector<string> inputs() {
  vector<string> inputs;
  const auto add = [&](int n, const auto& next_pips) {
    string text = to_string(n) + "\n";
    for (int half = 0; half < 2 * (n * n - n / 2); ++half)
      text += to_string(next_pips()) + (half % 2 == 0 ? " " : "\n");
    inputs.push_back(text);
  };
  for (const auto& [n, base, boards] : {std::array{1, 10, 100}, {2, 3, 729}}) {
    for (int board = 0; board < boards; ++board) {
      int code = board;
      add(n, [&code, digits = base] { return std::exchange(code, code / digits) % digits; });
    }
  }
  Dice dice;
  for (int round = 0; round < 2000; ++round) {
    const int lowest = dice(0, 7);
    const int highest = lowest + dice(round % 50 == 0 ? 0 : 1, 2);
    add(dice(3, round % 25 == 0 ? 20 : 7), [&] { return dice(lowest, highest); });
  }
  return inputs;
}

}  // namespace oracle::domino
