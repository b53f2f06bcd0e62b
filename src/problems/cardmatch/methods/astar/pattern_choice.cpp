#include "problems/cardmatch/methods/astar/pattern_choice.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "base/random.hpp"

namespace puli::cardmatch::sweeps {
namespace {

/// 256 log2(x), straight between powers of two. Requires 0 < x < 2^56.
int log_of(std::uint64_t x) {
  const int whole = static_cast<int>(std::bit_width(x)) - 1;
  return 256 * (whole - 1) + static_cast<int>(x << 8 >> whole);
}

/// How hard the pairs of a pattern make it for each other.
int hardness(std::span<const Routes> routes, Pairs pattern) {
  constexpr std::uint64_t kFree = 1 << 20;
  int sum = 0;
  for (Pairs rest = pattern; rest != 0; rest &= rest - 1) {
    std::uint64_t ease = kFree / 11;
    for (const Route& route : routes[lowest(rest)].list) {
      if (route.excess > 1) break;
      ease += (route.excess == 0 ? kFree : kFree * 3 / 10) >> std::popcount(route.over & pattern);
    }
    sum -= log_of(ease);
  }
  return sum;
}

}  // namespace

std::vector<Pairs> choose_patterns(std::span<const Routes> routes, int size, int swaps,
                                   std::uint64_t seed) {
  Random random(seed);
  std::vector<int> order(routes.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  std::vector<Pairs> patterns((order.size() + size - 1) / size);
  for (std::size_t i = 0; i < order.size(); ++i) patterns[i / size] |= only(order[i]);
  std::vector<int> scores(patterns.size());
  for (std::size_t i = 0; i < patterns.size(); ++i) scores[i] = hardness(routes, patterns[i]);

  for (int swap = 0; swap < swaps; ++swap) {
    const int i = random.below(order.size());
    const int j = random.below(order.size());
    const int a = i / size;
    const int b = j / size;
    if (a == b) continue;
    const Pairs both = only(order[i]) | only(order[j]);
    const int score_a = hardness(routes, patterns[a] ^ both);
    const int score_b = hardness(routes, patterns[b] ^ both);
    const int tolerated = random.below(1 + 74LL * (swaps - swap) / swaps);
    if (score_a + score_b + tolerated < scores[a] + scores[b]) continue;
    patterns[a] ^= both;
    patterns[b] ^= both;
    scores[a] = score_a;
    scores[b] = score_b;
    std::swap(order[i], order[j]);
  }
  return patterns;
}

}  // namespace puli::cardmatch::sweeps
