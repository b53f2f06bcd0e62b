#include "format/text/text_shrinker.hpp"

#include <algorithm>

#include "format/text/cuts.hpp"
#include "format/text/search.hpp"

namespace puli::format::text {
namespace {

using FindCuts = std::vector<Cut> (*)(const Document&, bool validated);

/// A guess whose first candidates are all illegal is taken to be wrong.
constexpr int kMostIllegalInARow = 5;

/// Removes chunks of each cut's items, from halves down to 1/`finest` of them.
void remove_chunks(ShrinkSearch& search, FindCuts find_cuts, std::size_t finest) {
  std::vector<Cut> cuts = find_cuts(search.document(), search.is_validated());
  for (std::size_t index = 0; index < cuts.size(); ++index) {
    // The shape is guessed anew after each success, and the cut at this index is mostly the same.
    const auto size = [&] { return index < cuts.size() ? cuts[index].size : 0; };
    bool seems_right = false;
    for (std::size_t chunk = (size() + 1) / 2; chunk > 0 && chunk * finest >= size();
         chunk = chunk <= 4 ? chunk - 1 : (chunk + 1) / 2) {
      int illegal = 0;
      for (std::size_t end = size(); end > 0 && (seems_right || illegal < kMostIllegalInARow);) {
        const Range items{end - std::min(end, chunk), end};
        // Without a validator, an empty list is too likely to be illegal.
        const bool may_try = search.is_validated() || items.size() < size();
        const TryResult result =
            may_try ? search.offer(cuts[index].without(items)) : TryResult::illegal;
        if (result == TryResult::out_of_budget) return;
        if (result == TryResult::fails) cuts = find_cuts(search.document(), search.is_validated());
        seems_right |= result != TryResult::illegal;
        illegal += result == TryResult::illegal ? 1 : 0;
        // Short lists try every position, so that pairs that belong together can go together.
        end = std::min(size() <= 16 && result != TryResult::fails ? end - 1 : items.begin, size());
      }
    }
  }
}

}  // namespace

std::string shrink_text(const std::string& text, bool validated,
                        const std::function<TryResult(const std::string&)>& try_text) {
  ShrinkSearch search(text, validated, try_text);
  // Cheap, coarse passes come first, and any success starts them again.
  const std::vector<std::function<void()>> passes{
      [&] { remove_chunks(search, structured_cuts, 4); },
      [&] { remove_chunks(search, loose_cuts, 4); },
      [&] { remove_chunks(search, structured_cuts, 32); },
      [&] { simplify_values(search, false); },
      [&] { remove_chunks(search, loose_cuts, 64); },
      [&] { remove_chunks(search, structured_cuts, 512); },
      [&] { simplify_values(search, true); },
  };
  for (std::size_t pass = 0; pass < passes.size() && !search.is_over();) {
    const std::size_t before = search.successes();
    passes[pass]();
    pass = search.successes() == before ? pass + 1 : 0;
  }
  return search.text();
}

}  // namespace puli::format::text
