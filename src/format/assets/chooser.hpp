// Answers the questions of one run by its Script. Like choices.hpp, it is compiled twice.
#pragma once

#include <algorithm>
#include <map>

#include "choices.hpp"

namespace puli {
namespace format {

/// Thrown once a run has made Script::most_choices.
struct TooLong {};

class Chooser {
 public:
  explicit Chooser(const Script& script) : script_(script), random_(script.seed) {}

  /// A value from `low` to `high`. Random strategies stay at or below `soft_high`, which leaves
  /// room for the values that follow. Call `record` with the value that is used.
  Number propose(int site, Role role, Number low, Number high, Number soft_high) {
    Site& state = site_of(site, role);
    Number value = 0;
    if (!replay(site, value) && !follow_example(state, value)) {
      value = script_.ends_simply  ? simplest_in(low, high)
              : role == Role::more ? state.summary.count < script_.repeats
                                   : by_plan(state, low, high, soft_high);
    }
    return value < low ? low : value > high ? high : value;
  }

  void record(int site, Role role, Number value, Number low, Number high) {
    if (++trace_.choice_count > script_.most_choices) throw TooLong();
    if (script_.wants_choices) trace_.choices.push_back({site, role, value, low, high});
    Site& state = site_of(site, role);
    SiteSummary& summary = state.summary;
    const bool is_first = summary.count++ == 0;
    if (is_first || low < summary.low) summary.low = low;
    if (is_first || high > summary.high) summary.high = high;
    if (is_first || value > summary.largest) summary.largest = value;
    summary.last_asked = trace_.choice_count;
    state.last = value;
    ++state.index;
    if (role == Role::line_end) return end_row();
    if (state.column++ == 0) in_row_.push_back(current_);
    if (role != Role::number && role != Role::count) return;
    previous_ = value;
    if (!state.plan.is_size) return;
    largest_size_ = std::max(largest_size_, last_size_ = value);
    for (std::size_t later = current_ + 1; later < sites_.size(); ++later)
      sites_[later].index = sites_[later].row = 0;
  }

  Number choose(int site, Role role, Number low, Number high) {
    const Number value = propose(site, role, low, high, high);
    record(site, role, value, low, high);
    return value;
  }

  /// Holds the place of a number that is known only later, for `amend`.
  std::size_t record_later(int site) {
    record(site, Role::number, 0, 0, 0);
    return trace_.choices.size() - 1;
  }
  void amend(std::size_t place, Number value, Number low, Number high) {
    if (place < trace_.choices.size())
      trace_.choices[place] = {trace_.choices[place].site, Role::number, value, low, high};
  }

  void end_line(int site) {
    Number ignored = 0;
    if (!replay(site, ignored)) follow_example(site_of(site, Role::line_end), ignored);
    record(site, Role::line_end, 0, 0, 0);
  }

  Trace finish(Ending ending) {
    trace_.ending = ending;
    for (const Site& site : sites_) trace_.sites.push_back(site.summary);
    return std::move(trace_);
  }

 private:
  using Unsigned = unsigned long long;

  struct Site {
    SiteSummary summary;
    SitePlan plan;
    /// Since the last size: how often it was asked, and its place in a grid.
    Number index;
    Number row;
    Number column;
    Number row_width;
    Number last;
    /// Its places in the examples, and the values for `rare_once`.
    std::vector<std::size_t> observed;
    std::vector<Number> rare;
  };

  static Unsigned mixed(Unsigned bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
  }
  Unsigned next_random() { return mixed(random_ += 0x9E3779B97F4A7C15U); }
  /// The same for one site throughout a run.
  Unsigned fixed_random(const Site& site, Unsigned salt) const {
    return mixed(mixed(script_.seed + 0x9E3779B97F4A7C15U * (site.summary.site + 1ULL)) + salt);
  }
  /// `bits`, folded into the range.
  static Number within(Unsigned bits, Number low, Number high) {
    const Unsigned count = Unsigned(high) - Unsigned(low) + 1;
    return high <= low ? low : Number(Unsigned(low) + (count == 0 ? bits : bits % count));
  }
  Number between(Number low, Number high) { return within(next_random(), low, high); }

  Site& site_of(int site, Role role) {
    // Mostly it is the same site again, or the next one.
    for (std::size_t step = 0; step < 2 && current_ + step < sites_.size(); ++step) {
      if (sites_[current_ + step].summary.site == site) return sites_[current_ += step];
    }
    const auto known = places_.emplace(site, sites_.size());
    current_ = known.first->second;
    if (known.second) add_site(site, role);
    return sites_[current_];
  }

  void add_site(int site, Role role) {
    Site state{{site, role, 0, 0, 0, 0, 0},
               {site, Strategy::random, -1, false, 0, 0},
               0,
               0,
               0,
               0,
               0,
               {},
               {}};
    if (role <= Role::count) state.plan.reach = script_.usual_reach;
    for (const SitePlan& plan : script_.plan) {
      if (plan.site == site) state.plan = plan;
    }
    std::map<Number, int> in_first_example;
    bool is_first_example = true;
    for (std::size_t at = 0; at < script_.examples.size(); ++at) {
      const Choice& choice = script_.examples[at];
      is_first_example = is_first_example && choice.site >= 0;
      if (choice.site != site) continue;
      state.observed.push_back(at);
      if (is_first_example) ++in_first_example[choice.value];
    }
    for (const auto& value : in_first_example) {
      if (value.second == 1) state.rare.push_back(value.first);
    }
    sites_.push_back(state);
  }

  void end_row() {
    for (const std::size_t place : in_row_) {
      Site& site = sites_[place];
      site.row_width = site.column;
      site.column = 0;
      ++site.row;
    }
    in_row_.clear();
  }

  /// Takes the next recorded choice of this site, if there is one.
  bool replay(int site, Number& value) {
    const std::vector<Choice>& recording = script_.recording;
    if (replayed_ >= recording.size() || exhausted_.count(site) != 0) return false;
    std::size_t at = replayed_;
    while (at < recording.size() && recording[at].site != site) ++at;
    if (at == recording.size()) return exhausted_[site] = false;
    value = recording[at].value;
    replayed_ = at + 1;
    return true;
  }

  /// Copies an example's word, or its closing line.
  bool follow_example(Site& site, Number& value) {
    const std::vector<Choice>& examples = script_.examples;
    const SiteSummary& summary = site.summary;
    if (summary.site == script_.closing_site && summary.count == script_.repeats) {
      is_closing_ = true;
      following_ = site.observed.empty() ? examples.size() : site.observed.back();
    }
    const bool goes_on = following_ < examples.size() && examples[following_].site == summary.site;
    const bool is_copied = site.plan.strategy == Strategy::example;
    const bool follows = goes_on && (is_copied || summary.role != Role::number);
    if (!is_closing_ && !follows) {
      following_ = examples.size();
      if (!is_copied || site.observed.empty()) return false;
      following_ = site.observed[next_random() % site.observed.size()];
    }
    // Without an example, a closing line is most often zeros.
    value = following_ < examples.size() ? examples[following_++].value : 0;
    return true;
  }

  Number by_plan(Site& site, Number low, Number high, Number soft_high) {
    const bool is_peak = site.plan.strategy == Strategy::rising ? site.index + 1 == last_size_
                                                                : site.summary.count == 0;
    if (site.plan.has_peak && is_peak) return high;
    low = std::max(low, std::min(site.plan.least, high));
    const Number simplest = simplest_in(low, high);
    const Number reach = site.plan.reach;
    if (reach >= 0 && Unsigned(high) - Unsigned(simplest) > Unsigned(reach))
      high = simplest + reach;
    if (reach >= 0 && Unsigned(simplest) - Unsigned(low) > Unsigned(reach)) low = simplest - reach;
    soft_high = std::max(low, std::min(soft_high, high));
    const Unsigned index = site.index;
    switch (site.plan.strategy) {
      case Strategy::minimum:
        return low;
      case Strategy::maximum:
        return high;
      case Strategy::high:
        return between(low / 2 + high / 2 + (high & 1), high);
      case Strategy::edge:
        return next_random() % 2 == 0 ? low + (next_random() % 4 == 0 && low < high)
                                      : high - (next_random() % 4 == 0 && low < high);
      case Strategy::alternating:
        return index % 2 == 0 ? high : low;
      case Strategy::constant:
        return within(fixed_random(site, 0), low, high);
      case Strategy::ascending:
        return within(index, low, high);
      case Strategy::shifted:
        return within(index + 1, low, high);
      case Strategy::descending:
        return high - (within(index, low, high) - low);
      case Strategy::rising:
        return rising(site, low, high);
      case Strategy::permutation:
        return permuted(site, low, high);
      case Strategy::parent:
        return between(low, within(index, low, high));
      case Strategy::first_of_pair:
      case Strategy::second_of_pair:
        return end_of_pair(site, low, high);
      case Strategy::above_previous:
        return previous_ >= high ? high : between(std::max(low, previous_ + 1), high);
      case Strategy::below_previous:
        return previous_ <= low ? low : between(low, std::min(high, previous_ - 1));
      case Strategy::not_previous: {
        const Number value = between(low, high);
        return value != previous_ ? value : value == high ? low : value + 1;
      }
      case Strategy::same_as: {
        const auto other = places_.find(site.plan.other);
        return other == places_.end() ? low : sites_[other->second].last + site.plan.offset;
      }
      case Strategy::symmetric: {
        const Number salt =
            std::min(site.row, site.column) * 1000003 + std::max(site.row, site.column);
        return site.row == site.column ? simplest : within(fixed_random(site, salt), low, high);
      }
      case Strategy::snake: {
        const Number gap = site.row % 4 == 1 ? site.row_width - 1 : 0;
        const bool is_wall = site.row % 2 == 1 && site.column != gap;
        return is_wall == (site.plan.offset != 0) ? low : std::min(high, low + 1);
      }
      case Strategy::observed:
      case Strategy::rare_once:
        if (!site.observed.empty()) return from_examples(site);
        break;
      case Strategy::random:
      case Strategy::example:
        break;
    }
    return between(low, soft_high);
  }

  /// The steps are such that a list as long as the largest size so far fits the range.
  Number rising(const Site& site, Number low, Number high) {
    const auto step = Number((Unsigned(high) - Unsigned(low)) / (Unsigned(largest_size_) + 2));
    const Number from = site.index == 0 ? low : site.last >= high ? high : site.last + 1;
    return Unsigned(high) - Unsigned(from) <= Unsigned(step) ? from
                                                             : between(from, from + step - 1);
  }

  /// A bijection on the smallest power of two that holds the range, repeated until it lands inside.
  Number permuted(const Site& site, Number low, Number high) const {
    const Unsigned width = Unsigned(high) - Unsigned(low);
    int bits = 1;
    while (bits < 64 && width >> bits != 0) ++bits;
    const Unsigned mask = ~0ULL >> (64 - bits);
    Unsigned place = Unsigned(within(site.index, low, high)) - Unsigned(low);
    const Unsigned key =
        fixed_random(site, (Unsigned(site.index) - place) + site.summary.count - site.index);
    do {
      for (int round = 0; round < 3; ++round) {
        place = (place * (key >> (8 * round) | 1) + (key >> (20 + 9 * round))) & mask;
        place ^= place >> (bits + 1) / 2;
      }
    } while (place > width);
    return Number(Unsigned(low) + place);
  }

  static Number end_of_pair(const Site& site, Number low, Number high) {
    Number place = site.index;
    Number distance = 1;
    const auto count = Number(std::min(Unsigned(high) - Unsigned(low), 1ULL << 40)) + 1;
    for (; distance < count && place >= count - distance; ++distance) place -= count - distance;
    if (distance == count) return low;
    return low + place + (site.plan.strategy == Strategy::second_of_pair ? distance : 0);
  }

  Number from_examples(const Site& site) {
    const bool is_once = site.plan.strategy == Strategy::rare_once;
    // The rare values come at every other place of the first few, so that they are not all
    // adjacent.
    const std::size_t spacing = 1 + fixed_random(site, 0) % 2;
    if (is_once && site.index % spacing == 0 && site.index / spacing < site.rare.size())
      return site.rare[site.index / spacing];
    Number value = 0;
    for (int tries = 0; tries < 20; ++tries) {
      value = script_.examples[site.observed[next_random() % site.observed.size()]].value;
      if (!is_once || std::find(site.rare.begin(), site.rare.end(), value) == site.rare.end())
        break;
    }
    return value;
  }

  const Script& script_;
  Unsigned random_;
  Trace trace_;
  std::vector<Site> sites_;
  std::map<int, std::size_t> places_;
  std::size_t current_ = 0;
  std::vector<std::size_t> in_row_;
  Number previous_ = 0;
  Number largest_size_ = 0;
  Number last_size_ = 0;

  std::size_t replayed_ = 0;
  /// The sites of which the recording has no more.
  std::map<int, bool> exhausted_;
  std::size_t following_ = SIZE_MAX;
  bool is_closing_ = false;
};

}  // namespace format
}  // namespace puli
