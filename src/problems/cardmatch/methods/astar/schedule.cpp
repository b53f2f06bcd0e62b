#include "problems/cardmatch/methods/astar/schedule.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>

#include "base/memory.hpp"

namespace puli::cardmatch::sweeps {
namespace {

// All work is counted in sets expanded by a proof.

/// Below this, a deal is not worth more than proofs with the plain bound.
constexpr std::uint64_t kEasyWork = 2000;
constexpr std::uint64_t kBeamSetWork = 3;
constexpr std::uint64_t kTableEntriesPerWork = 64;
/// Proofs get so many times the work of beams, and of tables.
constexpr std::uint64_t kProofsToBeams = 4;
constexpr std::uint64_t kProofsToTables = 1;

constexpr std::size_t kFirstWidth = 32;
constexpr std::size_t kWidthGrowth = 3;
constexpr int kLargestPattern = 28;

class Schedule {
 public:
  Schedule(const Deal& deal, Run& run, const Describe& describe)
      : lookout_(run), knowledge_(deal), sweeper_(knowledge_, lookout_, describe) {}

  Bracket run() && {
    raise_to_bound();
    try {
      sweeper_.sweep({.width = 1}, bracket_);
      while (!bracket_.closed() && !lookout_.has_stopped()) {
        if (proof_work_ >= kEasyWork) prepare();
        if (!bracket_.closed() && !lookout_.has_stopped()) prove();
      }
    } catch (const std::bad_alloc&) {
      lookout_.run().ran_out_of_memory();
    }
    if (!bracket_.has_plan()) take_pairs_in_order();
    return std::move(bracket_);
  }

 private:
  /// The cursor may start on a card.
  void raise_to_bound() {
    bracket_.lower = std::max(bracket_.lower, knowledge_.bound(knowledge_.deal().all()) - 1);
  }

  /// Lets the tables and the beams catch up with the proofs.
  void prepare() {
    if (memory_ == 0) memory_ = memory_limit() != 0 ? memory_limit() : machine_memory() / 2;
    knowledge_.learn_routes();
    add_split();
    while (!bracket_.closed() && !lookout_.has_stopped() && widen_beam()) {
    }
  }

  void add_split() {
    const std::uint64_t earned = std::max(proof_work_ / kProofsToTables, table_work_) - table_work_;
    const std::uint64_t entries =
        std::min<std::uint64_t>(earned * kTableEntriesPerWork, memory_ / 24);
    const int pairs = knowledge_.deal().pairs;
    const auto entries_for = [&](int size) {
      return pairs / size * only(size) + only(pairs % size);
    };
    int size = std::min(pairs, kLargestPattern);
    while (size > 1 && entries_for(size) > entries) --size;
    knowledge_.add_split(size, lookout_);
    table_work_ += entries_for(size) / kTableEntriesPerWork;
    raise_to_bound();
  }

  bool widen_beam() {
    const std::size_t states = width_ * knowledge_.deal().pairs;
    const bool due = (beam_work_ + kBeamSetWork * states / 2) * kProofsToBeams <= proof_work_;
    if (!due || 2 * states > room()) return false;
    const auto work = sweeper_.sweep({.width = width_}, bracket_);
    beam_work_ += kBeamSetWork * work;
    width_ *= kWidthGrowth;
    return true;
  }

  void prove() {
    const std::uint64_t work =
        sweeper_.sweep({.limit = bracket_.lower + stride_ - 1, .room = room()}, bracket_);
    proof_work_ += work;
    last_proof_ = work;
  }

  /// How many states fit beside the tables. A quarter is kept for offsets, threads and the heap.
  [[nodiscard]] std::size_t room() const {
    if (memory_ == 0) return kUnbounded;
    return (memory_ - std::min(knowledge_.table_bytes(), memory_)) / 4 * 3 / sizeof(State);
  }

  /// A plan for when there was no memory even for the narrowest beam.
  void take_pairs_in_order() {
    const Deal& deal = knowledge_.deal();
    bracket_.moves = 0;
    for (int pair = 0, cursor = deal.start(); pair < deal.pairs; cursor = 2 * pair++ + 1) {
      const Pairs left = deal.all() & ~first_pairs(pair);
      bracket_.first_cards.push_back(2 * pair);
      bracket_.moves += knowledge_.turns().distance(cursor, 2 * pair, left) +
                        knowledge_.turns().distance(2 * pair, 2 * pair + 1, left);
    }
  }

  Lookout lookout_;
  Knowledge knowledge_;
  Sweeper sweeper_;
  Bracket bracket_;

  std::size_t memory_ = 0;  ///< In bytes; 0 until a deal proves hard.
  std::size_t width_ = kFirstWidth;
  int stride_ = 1;
  std::uint64_t last_proof_ = 0;
  std::uint64_t proof_work_ = 0;
  std::uint64_t beam_work_ = 0;
  std::uint64_t table_work_ = 0;
};

}  // namespace

Bracket close_in(const Deal& deal, Run& run, const Describe& describe) {
  return Schedule(deal, run, describe).run();
}

}  // namespace puli::cardmatch::sweeps
