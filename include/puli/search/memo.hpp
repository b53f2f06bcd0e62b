// Memoised recursion: the cheapest cost to a goal is the least, over a state's moves, of the move
// plus the cheapest cost after it, and each state is worked out once.
//
// Precondition: no path returns to a state (that throws std::invalid_argument), and paths are short
//               enough for the call stack. Costs may be negative. Paths end at their first goal.
// Complexity:   O(states + moves) time, O(states) memory.
// Tie-breaking: at each state, the first cheapest move in the order of `emit`.
#pragma once

#include <limits>
#include <stdexcept>
#include <vector>

#include "puli/search/core.hpp"
#include "puli/search/detail/state_table.hpp"
#include "puli/search/tree.hpp"

namespace puli::search {

/// A memo hit is the observer's `revisit` and counts as `revisited`.
template <WithGoal S, class O = Observer>
Result<typename S::State> memo(const S& space, const Budget& budget = {}, O&& observer = {}) {
  using State = typename S::State;
  constexpr Cost kDeadEnd = std::numeric_limits<Cost>::max();
  struct Entry {
    Cost to_goal;
    Id next;  // The state itself at a goal.
    bool finished;
  };
  Result<State> result;
  Tree<State> tree;
  detail::StateTable<S> table(space, tree);
  std::vector<Entry> entries;

  const auto work_out = [&](const auto& self, const State& state, Cost cost) -> Id {
    const auto inserted = table.insert(state, 0, cost);
    const Id id = inserted.first;
    if (!inserted.second) {
      if (!entries[id].finished) throw std::invalid_argument("puli::search::memo: a cycle");
      ++result.counters.revisited;
      observer.revisit(state, cost);
      return id;
    }
    observer.discover(state, cost);
    entries.push_back({kDeadEnd, id, false});
    if (space.is_goal(state)) {
      entries[id].to_goal = 0;
    } else if (!budget.allows(result.counters)) {
      result.outcome = Outcome::gave_up;
    } else {
      ++result.counters.expanded;
      observer.expand(state, cost);
      space.moves(state, [&](const State& next, Cost move_cost = 1) {
        if (result.outcome == Outcome::gave_up) return;
        ++result.counters.generated;
        const Id after = self(self, next, cost + move_cost);
        const Cost rest = entries[after].to_goal;
        if (rest != kDeadEnd && move_cost + rest < entries[id].to_goal) {
          entries[id] = {move_cost + rest, after, false};
        }
      });
    }
    entries[id].finished = true;
    return id;
  };

  work_out(work_out, space.start(), 0);
  if (result.outcome == Outcome::gave_up || entries[0].to_goal == kDeadEnd) return result;
  result.outcome = Outcome::found;
  result.cost = entries[0].to_goal;
  for (Id id = 0;; id = entries[id].next) {
    result.path.push_back(tree.state(id));
    if (entries[id].next == id) return result;
  }
}

}  // namespace puli::search
