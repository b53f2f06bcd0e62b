// Breadth-first search: a path with the fewest moves.
//
// Precondition: every move costs 1 (a cost passed to `emit` is ignored).
// Complexity:   O(states + moves) time, O(states) memory.
// Tie-breaking: of the shortest paths, the one whose moves come first in the order of `emit`.
//               A goal ends the search as soon as it is discovered.
#pragma once

#include <optional>

#include "puli/search/core.hpp"
#include "puli/search/detail/state_table.hpp"
#include "puli/search/tree.hpp"

namespace puli::search {

template <Space S, class O = Observer>
TreeResult<typename S::State> bfs(const S& space, const Budget& budget = {}, O&& observer = {}) {
  using State = typename S::State;
  TreeResult<State> result;
  Tree<State>& tree = result.reached;
  detail::StateTable<S> table(space, tree);
  std::optional<Id> goal;

  const auto reach = [&](const State& state, Id parent, Cost cost) {
    const auto [id, is_new] = table.insert(state, parent, cost);
    if (!is_new) {
      ++result.counters.revisited;
      observer.revisit(state, cost);
      return;
    }
    observer.discover(state, cost);
    if constexpr (WithGoal<S>) {
      if (space.is_goal(state)) goal = id;
    }
  };

  reach(space.start(), 0, 0);
  // The tree holds the states in the order of discovery, so it is the queue too.
  for (Id head = 0; !goal && head < tree.size(); ++head) {
    if (!budget.allows(result.counters)) {
      result.outcome = Outcome::gave_up;
      return result;
    }
    const State state = tree.state(head);  // A copy: the tree moves as it grows.
    const Cost cost = tree.cost(head);
    ++result.counters.expanded;
    observer.expand(state, cost);
    space.moves(state, [&](const State& next, Cost /*move_cost*/ = 1) {
      if (goal) return;
      ++result.counters.generated;
      reach(next, head, cost + 1);
    });
  }
  if (goal) {
    result.outcome = Outcome::found;
    result.cost = tree.cost(*goal);
    result.path = tree.path_to(*goal);
  }
  return result;
}

}  // namespace puli::search
