// The 15-puzzle, by A* with the Manhattan distance, within a budget.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <puli/search/astar.hpp>

namespace {

struct Fifteen {
  /// A hexadecimal digit a cell, row by row; 0 is the gap.
  using State = std::uint64_t;
  State scrambled;

  static int tile_at(State board, int cell) {
    return static_cast<int>(board >> (60 - 4 * cell) & 15);
  }
  static int gap_of(State board) {
    int cell = 0;
    while (tile_at(board, cell) != 0) ++cell;
    return cell;
  }
  static int distance(int from, int to) {
    return std::abs(from / 4 - to / 4) + std::abs(from % 4 - to % 4);
  }

  [[nodiscard]] State start() const { return scrambled; }
  [[nodiscard]] static bool is_goal(State board) { return board == 0x1234'5678'9ABC'DEF0; }

  /// A move brings one tile one cell nearer its place at most, so this never overestimates.
  [[nodiscard]] static puli::search::Cost heuristic(State board) {
    int sum = 0;
    for (int cell = 0; cell < 16; ++cell) {
      if (const int tile = tile_at(board, cell)) sum += distance(cell, tile - 1);
    }
    return sum;
  }

  static void moves(State board, auto&& emit) {
    const int gap = gap_of(board);
    for (int cell = 0; cell < 16; ++cell) {
      const State tile = tile_at(board, cell);
      if (distance(cell, gap) == 1) emit(board ^ tile << (60 - 4 * cell) ^ tile << (60 - 4 * gap));
    }
  }
};

}  // namespace

int main() try {
  using puli::search::Outcome;
  const auto result =
      puli::search::astar(Fifteen{0x5173'92B4'D6F8'0AEC}, {.max_expanded = 1'000'000});
  if (result.outcome != Outcome::found) {
    std::cout << (result.outcome == Outcome::gave_up ? "gave up\n" : "no solution\n");
    return 1;
  }
  std::cout << result.cost << " moves:";
  for (std::size_t move = 1; move < result.path.size(); ++move) {
    std::cout << ' ' << Fifteen::tile_at(result.path[move - 1], Fifteen::gap_of(result.path[move]));
  }
  std::cout << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
