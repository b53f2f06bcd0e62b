#include "problems/cardmatch/methods/astar/tracing.hpp"

#include <array>
#include <bit>

namespace puli::cardmatch::sweeps {

void trace_set(std::span<const State> states, int limit, const Knowledge& knowledge,
               const Describe& describe, Trace& trace) {
  const auto record = [&](Trace::Event event, const State& state) {
    const int enters = 2 * (knowledge.deal().pairs - std::popcount(state.left));
    trace.record(event, state.moves + enters, [&] { return describe(state); });
  };
  for (const State& merged : states.subspan(1)) record(Trace::kRevisit, merged);
  record(Trace::kExpand, states.front());

  std::array<State, 2 * kMaxPairs> room{};
  const int count = knowledge.turns().follow(states, knowledge.plain(), kNoLimit, room.data());
  for (const State& next : knowledge.sift(std::span(room).first(count), kNoLimit)) {
    record(next.estimate() <= limit ? Trace::kDiscover : Trace::kCut, next);
  }
}

}  // namespace puli::cardmatch::sweeps
