// 0-1 BFS: a cheapest path where moves are free or cost 1.
//
// Precondition: every move costs 0 or 1; any other cost throws std::invalid_argument.
// Complexity:   O(states + moves) time, O(states) memory. No state is expanded twice.
// Tie-breaking: free moves go to the front of the queue and the others to its back. A state keeps
//               the first parent that reached it at its lowest cost.
#pragma once

#include <deque>
#include <stdexcept>

#include "puli/search/core.hpp"
#include "puli/search/detail/best_first.hpp"
#include "puli/search/tree.hpp"

namespace puli::search {

namespace detail {
class TwoEndedFrontier {
 public:
  void push(Waiting waiting, const auto& /*state*/, Cost move_cost) {
    if (move_cost == 0) {
      queue_.push_front(waiting);
    } else if (move_cost == 1) {
      queue_.push_back(waiting);
    } else {
      throw std::invalid_argument("puli::search::zero_one_bfs: a move costs neither 0 nor 1");
    }
  }
  Waiting pop() {
    const Waiting next = queue_.front();
    queue_.pop_front();
    return next;
  }
  [[nodiscard]] bool empty() const { return queue_.empty(); }

 private:
  std::deque<Waiting> queue_;
};
}  // namespace detail

template <Space S, class O = Observer>
TreeResult<typename S::State> zero_one_bfs(const S& space, const Budget& budget = {},
                                           O&& observer = {}) {
  return detail::best_first(space, detail::TwoEndedFrontier{}, budget, observer);
}

}  // namespace puli::search
