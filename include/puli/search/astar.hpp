// A*: a cheapest path, guided by a lower bound. Without a heuristic it is Dijkstra's algorithm.
//
// Precondition: no move costs less than 0, and the heuristic never overestimates and is 0 at a
//               goal. It need not be consistent: a state is expanded again when it gets cheaper.
// Complexity:   O(moves log moves) time with a consistent heuristic, O(moves) memory.
// Tie-breaking: lowest cost + heuristic, then highest cost (nearest a goal), then earliest
//               discovery.
#pragma once

#include <queue>
#include <tuple>

#include "puli/search/core.hpp"
#include "puli/search/detail/best_first.hpp"
#include "puli/search/tree.hpp"

namespace puli::search {

namespace detail {
template <Space S>
class EstimateFrontier {
 public:
  explicit EstimateFrontier(const S& space) : space_(space) {}

  void push(Waiting waiting, const typename S::State& state, Cost /*move_cost*/) {
    Cost estimate = waiting.cost;
    if constexpr (WithHeuristic<S>) estimate += space_.heuristic(state);
    heap_.push({estimate, waiting});
  }
  Waiting pop() {
    const Waiting next = heap_.top().waiting;
    heap_.pop();
    return next;
  }
  [[nodiscard]] bool empty() const { return heap_.empty(); }

 private:
  struct Entry {
    Cost estimate;
    Waiting waiting;
    /// "Leaves the heap later than".
    bool operator<(const Entry& other) const {
      return std::tie(other.estimate, waiting.cost, other.waiting.id) <
             std::tie(estimate, other.waiting.cost, waiting.id);
    }
  };
  const S& space_;
  std::priority_queue<Entry> heap_;
};
}  // namespace detail

template <Space S, class O = Observer>
TreeResult<typename S::State> astar(const S& space, const Budget& budget = {}, O&& observer = {}) {
  return detail::best_first(space, detail::EstimateFrontier<S>(space), budget, observer);
}

}  // namespace puli::search
