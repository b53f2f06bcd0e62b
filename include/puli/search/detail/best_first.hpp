// Not public: the loop that 0-1 BFS and A* share. They differ only in their frontier.
#pragma once

#include "puli/search/core.hpp"
#include "puli/search/detail/state_table.hpp"
#include "puli/search/tree.hpp"

namespace puli::search::detail {

struct Waiting {
  Id id;
  Cost cost;
};

/// `frontier` has `push(Waiting, state, move_cost)`, `pop()` and `empty()`.
template <Space S, class Frontier, class O>
TreeResult<typename S::State> best_first(const S& space, Frontier frontier, const Budget& budget,
                                         O& observer) {
  using State = typename S::State;
  TreeResult<State> result;
  Tree<State>& tree = result.reached;
  StateTable<S> table(space, tree);
  table.insert(space.start(), 0, 0);
  observer.discover(tree.state(0), 0);
  frontier.push({0, 0}, tree.state(0), 0);

  while (!frontier.empty()) {
    const Waiting from = frontier.pop();
    if (from.cost != tree.cost(from.id)) continue;  // A cheaper way came in after it.
    const State state = tree.state(from.id);        // A copy: the tree moves as it grows.
    if constexpr (WithGoal<S>) {
      if (space.is_goal(state)) {
        result.outcome = Outcome::found;
        result.cost = from.cost;
        result.path = tree.path_to(from.id);
        return result;
      }
    }
    if (!budget.allows(result.counters)) {
      result.outcome = Outcome::gave_up;
      return result;
    }
    ++result.counters.expanded;
    observer.expand(state, from.cost);
    space.moves(state, [&](const State& next, Cost move_cost = 1) {
      ++result.counters.generated;
      const Cost cost = from.cost + move_cost;
      const auto [id, is_new] = table.insert(next, from.id, cost);
      if (is_new) {
        observer.discover(next, cost);
      } else {
        ++result.counters.revisited;
        observer.revisit(next, cost);
        if (cost >= tree.cost(id)) return;
        tree.reattach(id, from.id, cost);
      }
      frontier.push({id, cost}, next, move_cost);
    });
  }
  return result;
}

}  // namespace puli::search::detail
