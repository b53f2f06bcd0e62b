// Not public: finds the id of a state, by the space's dense index or by hashing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <stdexcept>
#include <utility>
#include <vector>

#include "puli/search/core.hpp"
#include "puli/search/tree.hpp"

namespace puli::search::detail {

template <Space S>
class StateTable {
  using State = typename S::State;

 public:
  StateTable(const S& space, Tree<State>& tree) : space_(space), tree_(tree) {
    if constexpr (Indexed<S>) {
      slots_.assign(space.index_count(), kFree);
    } else {
      slots_.assign(std::size_t{1} << bits_, kFree);
    }
  }

  /// Adds `state` to the tree unless it is there. Returns its id and whether it is new.
  std::pair<Id, bool> insert(const State& state, Id parent, Cost cost) {
    if constexpr (!Indexed<S>) {
      if (2 * tree_.size() >= slots_.size()) grow();
    }
    Id& slot = slot_of(state);
    if (slot != kFree) return {slot, false};
    if (tree_.size() == kFree) throw std::length_error("puli::search: more than 2^32 - 1 states");
    slot = static_cast<Id>(tree_.size());
    tree_.add(state, parent, cost);
    return {slot, true};
  }

 private:
  static constexpr Id kFree = std::numeric_limits<Id>::max();

  std::uint64_t hash(const State& state) const {
    if constexpr (requires { space_.hash(state); }) {
      return space_.hash(state);
    } else {
      return std::hash<State>{}(state);
    }
  }

  Id& slot_of(const State& state) {
    if constexpr (Indexed<S>) {
      return slots_[space_.index(state)];
    } else {
      // The multiplication spreads weak hashes, such as the identity on integers.
      auto at = static_cast<std::size_t>(hash(state) * 0x9E3779B97F4A7C15U >> (64 - bits_));
      while (slots_[at] != kFree && !(tree_.state(slots_[at]) == state)) {
        at = (at + 1) & (slots_.size() - 1);
      }
      return slots_[at];
    }
  }

  void grow() {
    slots_.assign(std::size_t{1} << ++bits_, kFree);
    for (Id id = 0; id < tree_.size(); ++id) slot_of(tree_.state(id)) = id;
  }

  const S& space_;
  Tree<State>& tree_;
  std::vector<Id> slots_;
  int bits_ = 6;
};

}  // namespace puli::search::detail
