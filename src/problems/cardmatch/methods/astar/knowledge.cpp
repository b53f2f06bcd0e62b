#include "problems/cardmatch/methods/astar/knowledge.hpp"

#include <algorithm>
#include <utility>

#include "problems/cardmatch/methods/astar/pattern_choice.hpp"
#include "problems/cardmatch/methods/astar/pattern_table.hpp"

namespace puli::cardmatch::sweeps {
namespace {

/// Each costs a cache miss a table for every state that passes it.
constexpr std::size_t kMostSplits = 6;

}  // namespace

int Knowledge::bound(Pairs left) const {
  int most = plain_.of(left);
  for (const Split& split : splits_) most = std::max(most, split.bound(left));
  return most;
}

void Knowledge::learn_routes() {
  if (!routes_.empty()) return;
  std::vector<Routes> routes(deal_.pairs);
  for (int pair = 0; pair < deal_.pairs; ++pair) {
    routes[pair] = Routes::of(deal_, pair, plain_.span(pair));
  }
  guide_ = Guide(routes);
  routes_ = std::move(routes);
}

void Knowledge::add_split(int size, Lookout& lookout) {
  learn_routes();
  // The choice gets about a fifth of the time that the tables take.
  const int swaps = 1 << std::clamp(size - 10, 8, 15);
  std::vector<Pattern> patterns;
  for (const Pairs pairs : choose_patterns(routes_, size, swaps, splits_made_++)) {
    patterns.push_back({pairs, {}});
  }
  if (splits_.size() == kMostSplits) splits_.pop_back();
  lookout.share(patterns.size(), [&](std::size_t i, unsigned worker) {
    patterns[i].table =
        pattern_table(patterns[i].pairs, routes_, [&] { return lookout.stopped(worker); });
  });
  if (lookout.has_stopped()) return;
  splits_.emplace(splits_.begin(), std::move(patterns), deal_, plain_);
}

std::size_t Knowledge::table_bytes() const {
  std::size_t sum = 0;
  for (const Split& split : splits_) sum += split.bytes();
  return sum;
}

}  // namespace puli::cardmatch::sweeps
