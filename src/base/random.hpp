// A random generator (SplitMix64) that gives the same numbers on every machine, which the standard
// distributions do not. Draw at most once in an expression: C++ does not fix the order of operands.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace puli {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
  }

  /// From 0 to `count` - 1, for 0 < count < 2^31.
  int below(std::size_t count) { return static_cast<int>((next() >> 32) * count >> 32); }
  /// From `low` to `high`, both included.
  int between(int low, int high) { return low + below(high - low + 1); }
  bool percent(int chance) { return below(100) < chance; }

  auto pick(const auto& items) { return items[below(std::size(items))]; }
  void shuffle(auto& items) {
    for (std::size_t size = std::size(items); size > 1; --size) {
      std::swap(items[size - 1], items[below(size)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace puli
