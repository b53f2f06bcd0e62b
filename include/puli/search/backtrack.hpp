// Backtracking: every path to a goal, depth first, remembering no state.
//
// The space may have `cut(state, cost, best)`: true drops the branch at `state`, where `best` is
// the cost of the cheapest goal so far, or kNoGoalYet. Paths end at their first goal.
//
// Precondition: every path is finite, and short enough for the call stack.
// Complexity:   O(nodes of the search tree) time, O(depth) memory.
// Tie-breaking: goals are met in the order of `emit`; the result is the first of the cheapest.
//               After `gave_up` it holds the cheapest met so far, if any.
#pragma once

#include <limits>
#include <span>
#include <vector>

#include "puli/search/core.hpp"

namespace puli::search {

inline constexpr Cost kNoGoalYet = std::numeric_limits<Cost>::max();

/// The `on_goal` for callers that want only the cheapest path.
struct IgnoreGoals {
  void operator()(const auto& /*path*/, Cost /*cost*/) const {}
};

/// Calls `on_goal(std::span<const State> path, cost)` at every goal that is not cut off.
template <WithGoal S, class OnGoal = IgnoreGoals, class O = Observer>
Result<typename S::State> backtrack(const S& space, OnGoal on_goal = {}, const Budget& budget = {},
                                    O&& observer = {}) {
  using State = typename S::State;
  Result<State> result;
  std::vector<State> path;
  Cost best = kNoGoalYet;

  const auto descend = [&](const auto& self, const State& state, Cost cost) -> void {
    observer.discover(state, cost);
    if constexpr (requires { space.cut(state, cost, best); }) {
      if (space.cut(state, cost, best)) {
        ++result.counters.cut;
        observer.cut(state, cost);
        return;
      }
    }
    path.push_back(state);
    if (space.is_goal(state)) {
      on_goal(std::span<const State>(path), cost);
      if (cost < best) {
        result.cost = best = cost;
        result.path = path;
      }
    } else if (!budget.allows(result.counters)) {
      result.outcome = Outcome::gave_up;
    } else {
      ++result.counters.expanded;
      observer.expand(state, cost);
      space.moves(state, [&](const State& next, Cost move_cost = 1) {
        if (result.outcome == Outcome::gave_up) return;
        ++result.counters.generated;
        self(self, next, cost + move_cost);
      });
    }
    path.pop_back();
  };

  descend(descend, space.start(), 0);
  if (result.outcome != Outcome::gave_up && best != kNoGoalYet) result.outcome = Outcome::found;
  return result;
}

}  // namespace puli::search
