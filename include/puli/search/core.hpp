// The words that every search shares: a space, a budget, counters, an observer and a result.
#pragma once

#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace puli::search {

using Cost = std::int64_t;

namespace detail {
template <class State>
struct AnyEmit {
  void operator()(const State& next, Cost cost = 1) const;
};
}  // namespace detail

/// A space has a copyable `State`, a `start()`, and `moves(state, emit)`, which calls `emit(next)`
/// or `emit(next, cost)` once a move. A move costs 1 unless it says otherwise. The order of the
/// calls breaks ties.
///
/// A search that remembers states needs `==` on them and one of: `index` (see Indexed),
/// `space.hash(state)`, or `std::hash<State>`. No result depends on the values of a hash.
template <class S>
concept Space = requires(const S& space, const typename S::State& state) {
  { space.start() } -> std::convertible_to<typename S::State>;
  space.moves(state, detail::AnyEmit<typename S::State>{});
};

/// Without `is_goal` a search visits every state that it can reach.
template <class S>
concept WithGoal = Space<S> && requires(const S& space, const typename S::State& state) {
  { space.is_goal(state) } -> std::convertible_to<bool>;
};

/// `heuristic(state)` never exceeds the cheapest cost from `state` to a goal.
template <class S>
concept WithHeuristic = Space<S> && requires(const S& space, const typename S::State& state) {
  { space.heuristic(state) } -> std::convertible_to<Cost>;
};

/// `index(state)` is below `index_count()` and differs between states. It replaces hashing.
template <class S>
concept Indexed = Space<S> && requires(const S& space, const typename S::State& state) {
  { space.index(state) } -> std::convertible_to<std::size_t>;
  { space.index_count() } -> std::convertible_to<std::size_t>;
};

struct Counters {
  std::uint64_t expanded = 0;   ///< States whose moves were asked for.
  std::uint64_t generated = 0;  ///< Moves that the space emitted.
  std::uint64_t revisited = 0;  ///< Moves that led to a state already known.
  std::uint64_t cut = 0;        ///< Branches dropped by a cut-off.

  Counters& operator+=(const Counters& other) {
    expanded += other.expanded;
    generated += other.generated;
    revisited += other.revisited;
    cut += other.cut;
    return *this;
  }
  bool operator==(const Counters&) const = default;
};

/// When to give up. The default never does.
struct Budget {
  /// `deadline` and `keep_going` are consulted once in this many expansions, the first included.
  static constexpr std::uint64_t kPollInterval = 256;

  std::uint64_t max_expanded = std::numeric_limits<std::uint64_t>::max();
  std::optional<std::chrono::steady_clock::time_point> deadline = std::nullopt;
  std::function<bool(const Counters&)> keep_going = nullptr;

  /// Whether a search that has come as far as `counters` may expand one more state.
  [[nodiscard]] bool allows(const Counters& counters) const {
    if (counters.expanded >= max_expanded) return false;
    if (counters.expanded % kPollInterval != 0) return true;
    if (deadline && std::chrono::steady_clock::now() >= *deadline) return false;
    return !keep_going || keep_going(counters);
  }
};

/// The observer that ignores everything and costs nothing. Derive from it and hide the events that
/// you want. `cost` is the cost from the start along the path that raised the event.
struct Observer {
  /// The moves of `state` are about to be asked for.
  void expand(const auto& /*state*/, Cost /*cost*/) {}
  /// `state` is seen for the first time.
  void discover(const auto& /*state*/, Cost /*cost*/) {}
  /// A move led to `state`, which was already known.
  void revisit(const auto& /*state*/, Cost /*cost*/) {}
  /// The branch at `state` was dropped by a cut-off.
  void cut(const auto& /*state*/, Cost /*cost*/) {}
};

enum class Outcome {
  found,        ///< `path` is a cheapest way to a goal.
  no_solution,  ///< The search ran to its end and met no goal.
  gave_up,      ///< The budget ran out: nothing is proved.
};

template <class State>
struct Result {
  Outcome outcome = Outcome::no_solution;
  Cost cost = 0;            ///< The cost of `path`.
  std::vector<State> path;  ///< From the start to the goal, both included; empty without a goal.
  Counters counters;
};

}  // namespace puli::search
