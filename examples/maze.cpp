// A maze with keys and doors, by BFS. Key `a` opens door `A`, and so on.
#include <cstddef>
#include <iostream>
#include <puli/search/bfs.hpp>
#include <string>
#include <string_view>

namespace {

constexpr int kWidth = 11;
constexpr std::string_view kMap =
    "###########"
    "#@..#..b#*#"
    "#.#.A.#.#.#"
    "#a#.#.#.B.#"
    "###########";

struct Maze {
  /// The same cell is a new state once another key is held.
  struct State {
    std::size_t cell;
    unsigned keys;
  };

  [[nodiscard]] static State start() { return {kMap.find('@'), 0}; }
  [[nodiscard]] static bool is_goal(State state) { return kMap[state.cell] == '*'; }

  // States are few and easy to number, so they need neither a hash nor ==.
  [[nodiscard]] static std::size_t index(State state) {
    return state.keys * kMap.size() + state.cell;
  }
  [[nodiscard]] static std::size_t index_count() { return 16 * kMap.size(); }

  static void moves(State state, auto&& emit) {
    for (const int step : {-kWidth, kWidth, -1, 1}) {
      State next{state.cell + step, state.keys};
      const char there = kMap[next.cell];
      const bool is_locked = there >= 'A' && there <= 'D' && (state.keys >> (there - 'A') & 1) == 0;
      if (there == '#' || is_locked) continue;
      if (there >= 'a' && there <= 'd') next.keys |= 1U << (there - 'a');
      emit(next);
    }
  }
};

}  // namespace

int main() try {
  const auto result = puli::search::bfs(Maze{});
  if (result.outcome != puli::search::Outcome::found) return 1;

  std::string picture(kMap);
  for (const Maze::State& state : result.path) {
    if (picture[state.cell] == '.') picture[state.cell] = '+';
  }
  for (std::size_t row = 0; row < picture.size(); row += kWidth)
    std::cout << picture.substr(row, kWidth) << '\n';
  std::cout << result.cost << " steps\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
