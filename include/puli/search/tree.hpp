// The states that a search has reached, each with the way back to the start.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "puli/search/core.hpp"

namespace puli::search {

/// States are numbered from 0, the start, in the order of their discovery.
using Id = std::uint32_t;

template <class State>
class Tree {
 public:
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] const State& state(Id id) const { return nodes_[id].state; }
  /// The cheapest cost from the start that the search had found when it ended.
  [[nodiscard]] Cost cost(Id id) const { return nodes_[id].cost; }

  /// The states from the start to `id`. O(length).
  [[nodiscard]] std::vector<State> path_to(Id id) const {
    std::vector<State> path{state(id)};
    for (; id != 0; id = nodes_[id].parent) path.push_back(state(nodes_[id].parent));
    std::reverse(path.begin(), path.end());
    return path;
  }

  void add(const State& state, Id parent, Cost cost) { nodes_.push_back({state, parent, cost}); }
  void reattach(Id id, Id parent, Cost cost) {
    nodes_[id].parent = parent;
    nodes_[id].cost = cost;
  }

 private:
  struct Node {
    State state;
    Id parent;
    Cost cost;
  };
  std::vector<Node> nodes_;
};

/// A result with every state that was reached, for questions such as "how far is each cell?".
template <class State>
struct TreeResult : Result<State> {
  Tree<State> reached;
};

}  // namespace puli::search
