// The oracle of cardmatch: BFS over whole boards, one key at a time.
#pragma once

#include <cstring>
#include <stdexcept>

#include "oracles/oracle.hpp"

namespace oracle::cardmatch {

struct Key {
  explicit Key(const string& name)
      : down(name.ends_with("down") - name.ends_with("up")),
        right(name.ends_with("right") - name.ends_with("left")),
        ctrl(name.starts_with("ctrl+")),
        enter(name == "enter") {}

  int down;
  int right;
  bool ctrl;
  bool enter;
};

/// Plain bytes, because the search copies and compares millions of these without optimisation.
struct Table {
  static constexpr int kMostCells = 16;
  unsigned char board[kMostCells]{};
  int height;
  int width;
  int r;
  int c;
  int up = -1;  ///< The cell whose card is face up.

  explicit Table(const json& arguments)
      : height(static_cast<int>(arguments[0].size())),
        width(static_cast<int>(arguments[0][0].size())),
        r(arguments[1]),
        c(arguments[2]) {
    if (height * width > kMostCells) throw std::length_error("the board is too large");
    for (int cell = 0; cell < height * width; ++cell)
      board[cell] = arguments[0][cell / width][cell % width];
  }

  bool operator<(const Table& other) const {
    if (r != other.r) return r < other.r;
    if (c != other.c) return c < other.c;
    return up != other.up ? up < other.up : std::memcmp(board, other.board, kMostCells) < 0;
  }
  [[nodiscard]] bool is_clear() const {
    return std::count(board, board + kMostCells, 0) == kMostCells;
  }

  void press(const Key& key) {
    if (key.enter) {
      const int cursor = r * width + c;
      if (board[cursor] == 0 || up == cursor) return;
      if (up >= 0 && board[up] == board[cursor]) board[up] = board[cursor] = 0;
      up = up < 0 ? cursor : -1;
      return;
    }
    while (r + key.down >= 0 && r + key.down < height && c + key.right >= 0 &&
           c + key.right < width) {
      r += key.down;
      c += key.right;
      if (!key.ctrl || board[r * width + c] != 0) break;
    }
  }
};

inline Verifier solve(const string& input) {
  const Table start(json::parse("[" + input + "]"));
  const Key keys[]{Key("enter"),     Key("up"),        Key("down"),
                   Key("left"),      Key("right"),     Key("ctrl+up"),
                   Key("ctrl+down"), Key("ctrl+left"), Key("ctrl+right")};
  std::set<Table> seen{start};
  std::size_t fewest = 0;
  for (vector<Table> level{start}; std::ranges::none_of(level, &Table::is_clear); ++fewest) {
    for (const Table& table : std::exchange(level, {})) {
      for (const Key& key : keys) {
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
    for (const json& key : solved["witness"]) table.press(Key(key.get<string>()));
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
