// Simpler values in the same places.
#include <algorithm>
#include <map>
#include <set>

#include "base/strings.hpp"
#include "format/text/cuts.hpp"
#include "format/text/search.hpp"

namespace puli::format::text {
namespace {

using Places = std::vector<Place>;

constexpr std::size_t kMostGroups = 24;
/// Beyond this many tokens or letters, nobody reads the values one by one.
constexpr std::size_t kMostSingles = 400;

class Simplifier {
 public:
  explicit Simplifier(ShrinkSearch& search) : search_(search), document_(search.document()) {
    // Lowering a count alone breaks the input. With a validator that is only a wasted run, and the
    // number may be a free parameter after all.
    std::set<std::pair<std::size_t, std::size_t>> counts;
    for (const std::vector<Dimension>& dimensions : dimensions_by_case(document_)) {
      for (const Dimension& dimension : dimensions) {
        const bool is_header = dimension.count.line == dimensions.front().count.line ||
                               document_.width(dimension.count.line) == 1;
        // In "N K" the K is free, but a first number may bound others that it does not govern.
        const bool may_govern = dimension.count.token == 0 || !dimension.sequences.empty();
        if (is_header && ((!search.is_validated() && may_govern) ||
                          std::ranges::any_of(dimension.sequences, &Sequence::certain)))
          counts.emplace(dimension.count.line, dimension.count.token);
      }
    }
    for (std::size_t line = 0; line < document_.lines.size(); ++line) {
      for (std::size_t token = 0; token < document_.width(line); ++token) {
        const std::optional<std::int64_t> value = document_.number({line, token});
        const bool is_count =
            counts.contains({line, token}) && (search.is_validated() || document_.lines.size() > 1);
        if (value && !search.is_validated() && may_be_a_name({line, token})) continue;
        (!value ? words_ : is_count ? counts_ : numbers_).push_back({line, token});
        if (value && *value <= 0) lowest_ = 0;
      }
    }
    if (search.is_validated()) lowest_ = 0;
  }

  void in_bulk() {
    // All numbers; those of one line; those of one column among lines of one width.
    std::map<std::pair<std::size_t, std::size_t>, Places> columns;
    std::map<std::size_t, Places> rows;
    for (const Place place : numbers_) {
      const std::size_t width = document_.width(place.line);
      (width > 4 ? rows[place.line] : columns[{width, place.token}]).push_back(place);
    }
    std::vector<Places> groups{numbers_};
    for (const auto& [key, places] : columns) groups.push_back(places);
    for (const auto& [key, places] : rows) groups.push_back(places);
    groups.resize(std::min(groups.size(), kMostGroups));
    for (const Places& group : groups) lower_together(group);

    const std::string letters = alphabet();
    for (std::size_t i = letters.size(); i-- > 0 && letters.size() <= 64;) {
      const char from = letters[i];
      for (const char to : simpler_than(from, letters)) {
        if (change(words_, [&](std::string& word) { std::ranges::replace(word, from, to); })) break;
      }
    }
  }

  void singly() {
    Places numbers = numbers_;
    if (search_.is_validated()) numbers.insert(numbers.begin(), counts_.begin(), counts_.end());
    numbers.resize(std::min(numbers.size(), kMostSingles), {0, 0});
    for (const Place place : numbers) {
      // Equal numbers often matter for being equal.
      Places equal;
      std::ranges::copy_if(numbers, std::back_inserter(equal),
                           [&](Place other) { return document_.at(other) == document_.at(place); });
      if (equal.size() > 1 && equal.front() == place) lower(equal);
      lower({place});
    }
    const std::string letters = alphabet();
    std::size_t tried = 0;
    for (const Place place : words_) {
      for (std::size_t at = 0; at < document_.at(place).size() && tried++ < kMostSingles; ++at) {
        for (const char to : simpler_than(document_.at(place)[at], letters)) {
          if (change({place}, [&](std::string& word) { word[at] = to; })) break;
        }
      }
    }
  }

 private:
  /// The ends of an edge or a range, which would become a loop or a repeat if they were lowered.
  [[nodiscard]] bool may_be_a_name(Place place) const {
    const std::size_t width = document_.width(place.line);
    const auto is_in_range = [&](std::size_t token) {
      return document_.number({place.line, token}) <= document_.number({0, 0});
    };
    return place.line > 0 && place.token < 2 && (width == 2 || width == 3) && is_in_range(0) &&
           is_in_range(1);
  }

  /// Whether the change was adopted. Places stay valid, since no token comes or goes.
  bool change(const Places& places, const auto& edit) {
    if (search_.is_over()) return false;
    Document candidate = document_;
    for (const Place place : places) edit(candidate.at(place));
    return search_.offer(candidate) == TryResult::fails;
  }

  bool change_numbers(const Places& places, const auto& edit) {
    return change(places,
                  [&](std::string& token) { token = std::to_string(edit(*to_integer(token))); });
  }

  void lower_together(const Places& places) {
    if (places.size() < 2) return;
    for (std::int64_t value = lowest_; value <= 1 && search_.is_validated(); ++value) {
      if (change_numbers(places, [&](std::int64_t) { return value; })) return;
    }
    // Ranks keep the order of the values, and which are equal.
    std::set<std::int64_t> distinct;
    for (const Place place : places) distinct.insert(*document_.number(place));
    const std::vector<std::int64_t> sorted(distinct.begin(), distinct.end());
    if (change_numbers(places, [&](std::int64_t old) {
          return std::ranges::lower_bound(sorted, old) - sorted.begin() + 1;
        }))
      return;
    for (const std::int64_t divisor : {1000, 10, 2}) {
      while (change_numbers(
          places, [&](std::int64_t old) { return std::abs(old) < divisor ? old : old / divisor; }))
        continue;
    }
  }

  /// The smallest values first, then by bisection towards zero. All `places` hold one value.
  void lower(const Places& places) {
    const auto current = [&] { return *document_.number(places.front()); };
    const auto set = [&](std::int64_t value) {
      return change_numbers(places, [&](std::int64_t) { return value; });
    };
    for (std::int64_t value = lowest_; value <= 3 && value < std::abs(current()); ++value) {
      if (set(value)) return;
    }
    if (current() < 0) set(-current());
    const std::int64_t sign = current() < 0 ? -1 : 1;
    while (std::abs(current()) >= 10 && set(current() / 10)) continue;
    for (std::int64_t low = sign < 0 ? 0 : 3;
         low + 1 < std::abs(current()) && !search_.is_over();) {
      const std::int64_t middle = (low + std::abs(current())) / 2;
      if (!set(sign * middle)) low = middle;
    }
  }

  /// The letters of the words, in ASCII order.
  [[nodiscard]] std::string alphabet() const {
    std::set<char> letters;
    for (const Place place : words_)
      letters.insert(document_.at(place).begin(), document_.at(place).end());
    std::erase_if(letters, [](char c) { return c <= ' '; });  // Spaces, and bytes beyond ASCII.
    return {letters.begin(), letters.end()};
  }

  /// The first two of its sort, so that "12:30" and "0.75" keep their form. With a validator it is
  /// safe to try ones that the input lacks, and a grid's "." for its "S".
  [[nodiscard]] std::string simpler_than(char letter, std::string_view alphabet) const {
    const auto first_of_sort = [](char c) {
      return is_digit(c) ? '0' : !is_letter(c) ? '\0' : c >= 'a' ? 'a' : 'A';
    };
    const char first = first_of_sort(letter);
    std::string simpler;
    const auto add = [&](char other) {
      if (other < letter && simpler.find(other) == std::string::npos) simpler += other;
    };
    if (search_.is_validated() && first != '\0') add(first);
    if (search_.is_validated() && first == '0') add('1');
    // Signs among digits are part of a form; signs alone are a grid.
    const bool is_form = std::ranges::any_of(alphabet, is_digit);
    for (const char other : alphabet) {
      if (simpler.size() < 2 && first_of_sort(other) == first && (first != '\0' || !is_form))
        add(other);
    }
    if (search_.is_validated() && (!is_form || first == '\0'))
      std::ranges::for_each(alphabet.substr(0, 2), add);
    return simpler;
  }

  ShrinkSearch& search_;
  const Document& document_;
  Places numbers_;
  Places counts_;
  Places words_;
  std::int64_t lowest_ = 1;
};

}  // namespace

void simplify_values(ShrinkSearch& search, bool singly) {
  Simplifier simplifier(search);
  singly ? simplifier.singly() : simplifier.in_bulk();
}

}  // namespace puli::format::text
