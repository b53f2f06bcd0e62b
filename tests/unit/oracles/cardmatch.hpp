// The oracle of cardmatch: BFS over whole boards, one key at a time.
#pragma once

#include "oracles/oracle.hpp"

namespace oracle::cardmatch {

struct Table {
  vector<vector<int>> board;
  std::array<int, 2> cursor;
  std::array<int, 2> up{-1, -1};

  bool operator<(const Table& other) const {
    return std::tie(cursor, up, board) < std::tie(other.cursor, other.up, other.board);
  }
  [[nodiscard]] bool is_clear() const {
    return std::ranges::all_of(board, [](const auto& row) { return std::ranges::max(row) == 0; });
  }

  void press(const string& key) {
    auto& [r, c] = cursor;
    if (key == "enter") {
      if (board[r][c] == 0 || up == cursor) return;
      if (up[0] >= 0 && board[up[0]][up[1]] == board[r][c]) board[up[0]][up[1]] = board[r][c] = 0;
      up = up[0] < 0 ? cursor : std::array{-1, -1};
      return;
    }
    const int dr = key.ends_with("down") - key.ends_with("up");
    const int dc = key.ends_with("right") - key.ends_with("left");
    while (r + dr >= 0 && r + dr < std::ssize(board) && c + dc >= 0 &&
           c + dc < std::ssize(board[0])) {
      r += dr;
      c += dc;
      if (!key.starts_with("ctrl+") || board[r][c] != 0) break;
    }
  }
};

inline Verifier solve(const string& input) {
  const json arguments = json::parse("[" + input + "]");
  const Table start{arguments[0], {arguments[1], arguments[2]}};
  const vector<string> keys{"enter",   "up",        "down",      "left",      "right",
                            "ctrl+up", "ctrl+down", "ctrl+left", "ctrl+right"};
  std::set<Table> seen{start};
  std::size_t fewest = 0;
  for (vector<Table> level{start}; std::ranges::none_of(level, &Table::is_clear); ++fewest) {
    for (const Table& table : std::exchange(level, {})) {
      for (const string& key : keys) {
        Table next = table;
        next.press(key);
        if (seen.insert(next).second) level.push_back(next);
      }
    }
  }
  return [=](const json& solved) {
    EXPECT_EQ(solved["answer"], fewest);
    EXPECT_EQ(solved["witness"].size(), fewest);
    Table table = start;
    for (const json& key : solved["witness"]) table.press(key);
    EXPECT_TRUE(table.is_clear());
  };
}

inline string board_text(const vector<int>& cells, int width, int cursor) {
  json rows;
  for (auto row = cells.begin(); row != cells.end(); row += width)
    rows.push_back(vector<int>(row, row + width));
  return rows.dump() + ", " + to_string(cursor / width) + ", " + to_string(cursor % width) + "\n";
}

inline vector<string> inputs() {
  vector<string> inputs;
  for (vector<int> cells :
       vector<vector<int>>{{0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 1, 1}, {0, 0, 1, 1, 2, 2}}) {
    do {
      for (int cursor = 0; cursor < 6; ++cursor)
        inputs.push_back(board_text(cells, cursor % 2 == 0 ? 3 : 6, cursor));
    } while (std::next_permutation(cells.begin(), cells.end()));
  }
  Dice dice;
  for (int round = 0; round < 2000; ++round) {
    const int width = round % 4 == 0 ? 4 : dice(1, 5);
    vector<int> cells(width * (round % 4 == 0 ? 4 : dice(1, 3)));
    const int pairs = std::min(dice(1, round % 100 == 0  ? 4
                                       : round % 10 == 0 ? 3
                                                         : 2),
                               static_cast<int>(cells.size()) / 2);
    for (int card = 0; card < 2 * pairs; ++card) cells[card] = card / 2 * 7 + 2;
    dice.shuffle(cells);
    inputs.push_back(board_text(cells, width, dice(0, static_cast<int>(cells.size()) - 1)));
  }
  return inputs;
}

}  // namespace oracle::cardmatch
