#include "format/choice_shrinker.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>
#include <utility>

namespace puli::format {
namespace {

using Choices = std::vector<Choice>;

/// The items of one list: item i is the choices from `starts[i]` up to `starts[i + 1]`.
struct List {
  std::vector<std::size_t> starts;
  [[nodiscard]] Number size() const { return std::ssize(starts) - 1; }
};

Number simplest_of(const Choice& choice) { return simplest_in(choice.low, choice.high); }

class ChoiceShrinker {
 public:
  ChoiceShrinker(const Model& model, std::string text, const TryInput& try_input)
      : model_(model), try_input_(try_input), text_(std::move(text)) {}

  std::string run() {
    Trace trace = read_input(model_, text_);
    if (trace.ending != Ending::legal) return text_;
    choices_ = std::move(trace.choices);
    cap_sizes();
    // Cheap, coarse passes come first, and any success starts them again.
    const std::array passes{&ChoiceShrinker::lower_sizes, &ChoiceShrinker::remove_items,
                            &ChoiceShrinker::renumber, &ChoiceShrinker::lower_sites,
                            &ChoiceShrinker::lower_values};
    for (std::size_t pass = 0; pass < passes.size() && !is_over_;) {
      const std::size_t before = successes_;
      (this->*passes.at(pass))();
      pass = successes_ == before || pass == 0 ? pass + 1 : 0;
    }
    return text_;
  }

 private:
  /// Whether the program still fails on the replay of `recording`, which then is the current input.
  bool offer(Choices recording) {
    // Replays that lead nowhere cost time too, and `try_input` never hears of them.
    constexpr Number kMostWastedChoices = 30'000'000;
    constexpr Number kCostOfARun = 5'000;
    if (is_over_) return false;
    Script script;
    script.ends_simply = script.wants_choices = true;
    script.most_choices = std::ssize(choices_) + 10;
    script.recording = std::move(recording);
    Trace trace = model_(script);
    const bool is_simpler = std::pair(trace.text.size(), std::string_view(trace.text)) <
                            std::pair(text_.size(), std::string_view(text_));
    if (trace.ending != Ending::legal || !is_simpler ||
        !tried_.insert(std::hash<std::string>{}(trace.text)).second) {
      is_over_ = (wasted_ += std::ssize(script.recording) + kCostOfARun) > kMostWastedChoices;
      return false;
    }
    const TryResult result = try_input_(trace.text);
    is_over_ = result == TryResult::out_of_budget;
    if (result != TryResult::fails) return false;
    ++successes_;
    text_ = std::move(trace.text);
    choices_ = std::move(trace.choices);
    return true;
  }

  /// Moves the choices at `places`, which have one value, as near to their simplest as still fails.
  void lower(const std::vector<std::size_t>& places) {
    const Choices base = choices_;
    const auto try_value = [&](Number value) {
      Choices edited = base;
      for (const std::size_t place : places) edited[place].value = value;
      return offer(std::move(edited));
    };
    Number passing = simplest_of(base[places.front()]);
    Number failing = base[places.front()].value;
    if (passing == failing || try_value(passing)) return;
    const Number way = failing > passing ? 1 : -1;
    // Upwards from the simplest first, since a small value usually fails too.
    for (Number step = 1; step < (1LL << 58) && (failing - passing) * way > step && !is_over_;
         step *= 4) {
      const Number value = passing + way * step;
      (try_value(value) ? failing : passing) = value;
    }
    // The last digits of a long number make it no easier to read.
    while ((failing - passing) * way > std::max<Number>(1, std::abs(failing) / 100'000) &&
           !is_over_) {
      const Number middle = passing + (failing - passing) / 2;
      (try_value(middle) ? failing : passing) = middle;
    }
  }

  /// The lists between `from` and the next choice of its site, by their first site.
  [[nodiscard]] std::map<int, std::vector<List>> lists_after(std::size_t from) const {
    std::size_t end = from + 1;
    while (end < choices_.size() && choices_[end].site != choices_[from].site) ++end;
    // A site that is first asked later lies further inside, or further on.
    std::map<int, std::size_t> first;
    std::map<int, std::size_t> last;
    for (std::size_t at = from + 1; at < end; ++at) {
      first.try_emplace(choices_[at].site, at);
      last[choices_[at].site] = at;
    }
    std::map<int, std::vector<List>> lists;
    for (const auto& [site, start] : first) {
      if (choices_[start].role == Role::line_end) continue;
      // A list ends where an earlier site comes again, or at its last choice of this loop.
      std::size_t loop_end = last[site];
      for (const auto& [other, other_start] : first) {
        if (other_start > start && other_start < last[site])
          loop_end = std::max(loop_end, last[other]);
      }
      List list;
      for (std::size_t at = start; at <= loop_end + 1; ++at) {
        const bool has_ended = at > loop_end || first[choices_[at].site] < start;
        if (has_ended && !list.starts.empty()) {
          list.starts.push_back(at);
          lists[site].push_back(std::exchange(list, {}));
        }
        if (at <= loop_end && choices_[at].site == site) list.starts.push_back(at);
      }
      // Within one line, the same site makes a row of a grid.
      for (std::size_t at = start; at <= last[site] + 1; ++at) {
        const bool is_ours = at <= last[site] && choices_[at].site == site;
        if (is_ours || !list.starts.empty()) list.starts.push_back(at);
        if (!is_ours && !list.starts.empty()) lists[~site].push_back(std::exchange(list, {}));
      }
    }
    add_lists_of_lines(from, end, lists);
    return lists;
  }

  /// Runs of lines that end at one site, such as the rows of a grid.
  void add_lists_of_lines(std::size_t from, std::size_t end,
                          std::map<int, std::vector<List>>& lists) const {
    std::size_t line_start = from + 1;
    for (std::size_t at = from + 1; at < end; ++at) {
      if (choices_[at].role != Role::line_end) continue;
      std::vector<List>& runs = lists[choices_[at].site];
      if (runs.empty() || runs.back().starts.back() != line_start) runs.push_back({{line_start}});
      runs.back().starts.push_back(line_start = at + 1);
    }
  }

  /// The places of the choices that may count something, the first few of each site.
  [[nodiscard]] std::vector<std::size_t> counters() const {
    constexpr int kMostOfASite = 12;
    std::map<int, int> seen;
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at + 1 < choices_.size(); ++at) {
      const Choice& choice = choices_[at];
      const bool is_in_list =
          choices_[at + 1].site == choice.site || (at > 0 && choices_[at - 1].site == choice.site);
      if (choice.role <= Role::count && !is_in_list &&
          choice.value > std::max<Number>(choice.low, 0) && choice.value <= std::ssize(choices_) &&
          seen[choice.site]++ < kMostOfASite)
        places.push_back(at);
    }
    return places;
  }

  /// The lists that the choice at `place` may count: each kind alone, and all kinds together.
  [[nodiscard]] std::vector<std::vector<List>> counted_by(std::size_t place) const {
    const Number count = choices_[place].value;
    std::vector<std::vector<List>> kinds(1);
    for (auto& [site, lists] : lists_after(place)) {
      std::erase_if(lists, [&](const List& list) { return std::abs(list.size() - count) > 1; });
      if (lists.empty()) continue;
      kinds.front().insert(kinds.front().end(), lists.begin(), lists.end());
      kinds.push_back(std::move(lists));
    }
    if (kinds.size() <= 2) kinds.erase(kinds.begin());
    return kinds;
  }

  /// Lowers all counts at once, since every try on a large input is slow.
  void cap_sizes() {
    std::vector<std::size_t> places = counters();
    std::erase_if(places, [&](std::size_t place) { return choices_[place].value < 100; });
    for (Number cap = 3; cap * 20 < std::ssize(choices_) && !places.empty(); cap *= 8) {
      Choices edited = choices_;
      for (const std::size_t place : places) {
        // Of a list's own items, a few pass for counts.
        if (place < 8 || choices_[place].high == choices_[place].value)
          edited[place].value = std::min(edited[place].value, cap);
      }
      if (offer(std::move(edited))) return;
    }
  }

  /// A smaller count drops the last items.
  void lower_sizes() {
    for (std::size_t i = 0; !is_over_; ++i) {
      const std::vector<std::size_t> places = counters();
      if (i >= places.size()) return;
      if (!counted_by(places[i]).empty()) lower({places[i]});
    }
  }

  /// Without the items `first` to `first + count` of each list, and with their counter mended.
  [[nodiscard]] Choices without(std::size_t counter, const std::vector<List>& lists, Number first,
                                Number count) const {
    std::vector<char> is_dropped(choices_.size());
    for (const List& list : lists) {
      const Number end = std::min(first + count, list.size());
      std::fill(is_dropped.begin() + list.starts[std::max<Number>(end - count, 0)],
                is_dropped.begin() + list.starts[end], 1);
    }
    const Number size = choices_[counter].value;
    Choices kept;
    for (std::size_t at = 0; at < choices_.size(); ++at) {
      Choice choice = choices_[at];
      // An index into those lists follows its item.
      const bool is_index = at > counter && choice.role == Role::number && choice.high <= size &&
                            choice.high >= size - 1 && choice.low >= 0;
      const Number item = choice.value - (choice.high == size ? 1 : 0);
      if (is_index && item >= first) choice.value -= std::min(count, item - first);
      if (at == counter) choice.value -= count;
      if (is_dropped[at] == 0) kept.push_back(choice);
    }
    return kept;
  }

  /// Removes chunks of items, from halves down to single ones, or to a 16th of a long list.
  void remove_items() {
    for (std::size_t i = 0; i < counters().size() && !is_over_; ++i) {
      const std::size_t place = counters()[i];
      std::vector<std::vector<List>> kinds = counted_by(place);
      for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const auto size = [&] { return place < choices_.size() ? choices_[place].value : 0; };
        for (Number chunk = size() / 2; chunk > 0 && (chunk * 16 >= size() || size() < 64);
             chunk /= 2) {
          for (Number first = size() - chunk; first >= 0 && kind < kinds.size(); first -= chunk) {
            if (size() - chunk < choices_[place].low || is_over_) break;
            if (!offer(without(place, kinds[kind], first, chunk))) continue;
            if (place >= choices_.size()) return;
            kinds = counted_by(place);
          }
        }
      }
    }
  }

  /// Closes the gaps between the values that share a range, and keeps their order. A count that
  /// bounds them can then come down.
  void renumber() {
    std::map<std::pair<Number, Number>, std::set<Number>> by_range;
    for (const Choice& choice : choices_) {
      if (choice.role != Role::line_end) by_range[{choice.low, choice.high}].insert(choice.value);
    }
    for (const auto& [range, values] : by_range) {
      if (values.size() < 2 || by_range.size() > 50) continue;
      std::map<Number, Number> ranks;
      for (const Number value : values)
        ranks.emplace(value, simplest_in(range.first, range.second) + std::ssize(ranks));
      Choices edited = choices_;
      for (Choice& choice : edited) {
        if (std::pair(choice.low, choice.high) == range && ranks.contains(choice.value))
          choice.value = ranks[choice.value];
      }
      offer(std::move(edited));
    }
  }

  /// Sets whole stretches of a site to their simplest, and lowers equal values together.
  void lower_sites() {
    std::map<int, std::vector<std::size_t>> by_site;
    for (std::size_t at = 0; at < choices_.size(); ++at) by_site[choices_[at].site].push_back(at);
    const std::size_t size = choices_.size();
    for (const auto& [site, places] : by_site) {
      for (std::size_t chunk = places.size(); chunk > 1 && chunk * 8 >= places.size(); chunk /= 2) {
        for (std::size_t first = 0; first < places.size() && choices_.size() == size;
             first += chunk) {
          Choices edited = choices_;
          bool has_changed = false;
          for (std::size_t i = first; i < std::min(first + chunk, places.size()); ++i) {
            Choice& choice = edited[places[i]];
            has_changed |= std::exchange(choice.value, simplest_of(choice)) != simplest_of(choice);
          }
          if (has_changed) offer(std::move(edited));
        }
      }
    }
    std::map<Number, std::vector<std::size_t>> by_value;
    for (std::size_t at = 0; at < choices_.size(); ++at) {
      if (choices_[at].role == Role::number) by_value[choices_[at].value].push_back(at);
    }
    for (const auto& [value, places] : by_value) {
      if (places.size() > 1 && by_value.size() < 30 && choices_.size() == size) lower(places);
    }
  }

  void lower_values() {
    // In a long input, one value more or less makes no difference to a reader.
    constexpr std::size_t kMostLowered = 300;
    for (std::size_t at = 0; at < choices_.size() && choices_.size() < kMostLowered; ++at)
      lower({at});
  }

  const Model& model_;
  const TryInput& try_input_;
  std::string text_;
  Choices choices_;
  std::unordered_set<std::size_t> tried_;
  std::size_t successes_ = 0;
  Number wasted_ = 0;
  bool is_over_ = false;
};

}  // namespace

std::string shrink_choices(const Model& model, std::string text, const TryInput& try_input) {
  return ChoiceShrinker(model, std::move(text), try_input).run();
}

}  // namespace puli::format
