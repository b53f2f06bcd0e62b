#include "format/guess/arguments_guess.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/message.hpp"
#include "base/regex.hpp"
#include "base/strings.hpp"
#include "format/guess/argument_values.hpp"
#include "format/guess/facts.hpp"

namespace puli::format {
namespace guess {
namespace {

class FunctionGuesser {
 public:
  FunctionGuesser(const FunctionEvidence& evidence, ArgumentValues values)
      : evidence_(evidence), all_(std::move(values.quantities)), facts_(evidence.examples) {
    facts_.layout = {.signature = {evidence.signature}};
    facts_.rules = {values.declarations};
  }

  std::optional<FunctionGuess> run() {
    for (const Quantity& one : all_) add_what_was_seen(one);
    if (!facts_.hold()) return std::nullopt;
    std::vector<std::string> unread;
    for (const StatedLine& line : evidence_.lines) {
      bool is_read = line.is_whole;
      for (const std::vector<std::string>& readings : line.rules) {
        is_read &= std::ranges::count_if(
                       readings, [&](const std::string& rule) { return add_stated(rule); }) > 0;
      }
      if (!is_read) unread.push_back(line.text);
    }
    is_cautious_ = !unread.empty() || evidence_.lines.empty() || evidence_.may_promise_more;
    for (std::size_t i = 0; i < all_.size(); ++i) {
      for (std::size_t earlier = 0; earlier < i; ++earlier) relate(all_[earlier], all_[i]);
    }
    for (const Quantity& one : all_) add_list_facts(one);
    return FunctionGuess{facts_.format(), unread};
  }

 private:
  using Kind = Quantity::Kind;

  /// Each has a rule of its own, for a stated one to replace.
  void add_seen(const std::string& key, const std::string& rule) {
    seen_rules_[key] = facts_.rules.size();
    facts_.rules.push_back(rule + '\n');
  }

  static std::string whole_words(const Quantity& text) {
    std::set<std::string> words;
    for (const std::string& word : text.seen) words.insert(in_quotes(word));
    return formatted("{0} in {{{1}}}", text.name, join(words, ", "));
  }

  void add_what_was_seen(const Quantity& one) {
    if (one.kind == Kind::text) {
      const std::string rules = text_rules(one.name, {one.seen.begin(), one.seen.end()}, "");
      return add_seen("in " + one.name, std::string(lines_of(rules).back()));
    }
    const bool has_fraction =
        std::ranges::any_of(one.seen, [](const std::string& word) { return contains(word, "."); });
    if (has_fraction) facts_.rules.push_back(formatted("real({0}, 5)\n", one.name));
    // A length that varies can most likely be shorter still.
    const bool may_be_short =
        one.kind == Kind::length && one.least() != one.greatest() && to_integer(one.least()) > 2;
    add_seen("<" + one.name, formatted("{0} <= {1}", may_be_short ? "2" : one.least(), one.name));
    add_seen(one.name + "<", formatted("{0} <= {1}", one.name, one.greatest()));
  }

  /// Returns whether the examples keep the format with `rule` in place of the seen rule `key`.
  bool replace_seen(const std::string& key, const std::string& rule) {
    const auto place = seen_rules_.find(key);
    if (place == seen_rules_.end()) return false;
    const std::string before = std::exchange(facts_.rules[place->second], rule);
    if (!facts_.hold()) return facts_.rules[place->second] = before, false;
    seen_rules_.erase(place);
    return true;
  }

  /// The format's own names for what a statement calls `side`.
  [[nodiscard]] std::vector<std::string> names_for(std::string_view side) const {
    const std::string plain = Regex(R"(^(\w+)(\[[ij]\])*$)").replace(trim(side), "$1");
    std::vector<std::string> names;
    for (std::size_t i = 0; i < all_.size(); ++i) {
      const Quantity& one = all_[i];
      // A bound on a string is one on its length, which is noted just before it.
      if (one.kind != Kind::length && (one.name == plain || one.parameter == plain))
        names.push_back(all_[one.kind == Kind::text ? i - 1 : i].name);
    }
    return names.empty() ? std::vector{plain} : names;
  }

  /// Whether the statement says more about a string than puli can read. Its letters alone would
  /// then allow too much.
  [[nodiscard]] bool has_unread_form(const std::string& name) const {
    const Regex mention("(?<![A-Za-z0-9_])" + name + "(?![A-Za-z0-9_])");
    return std::ranges::any_of(evidence_.lines, [&](const StatedLine& line) {
      return !line.is_whole && line.rules.empty() && mention.find(line.text);
    });
  }

  /// Lists whose examples share words must both keep them whole, or they would never match again.
  [[nodiscard]] bool keeps_its_words(const std::string& name) const {
    const auto own = std::ranges::find(all_, name, &Quantity::name);
    return has_unread_form(name) || std::ranges::any_of(all_, [&](const Quantity& other) {
             return own != all_.end() && other.kind == Kind::text && has_unread_form(other.name) &&
                    std::ranges::find_first_of(own->seen, other.seen) != own->seen.end();
           });
  }

  bool add_stated(const std::string& rule) {
    if (const auto form = Regex(R"(^(\w+)\S* in ["{])").find(rule))
      return keeps_its_words((*form)[1]) || replace_seen("in " + (*form)[1], rule + '\n');
    if (const auto list = Regex(R"(^distinct\((\w+)\)$)").find(rule)) {
      const std::string items = join(names_for((*list)[1]), ", ");
      return facts_.add_first_of({rule, "distinct(" + items + ')'});
    }
    // The width of a row with named items is settled already.
    if (const auto width = Regex(R"(^len\((\w+)\[i\]\) = (\d+)$)").find(rule);
        width && std::to_string(names_for((*width)[1]).size()) == (*width)[2])
      return true;
    std::string chain;
    std::vector<std::vector<std::string>> sides;
    for (const Groups& link : Regex(R"(([^<=>!]+)([<=>!]*))").find_all(rule)) {
      std::vector<std::string>& names = sides.emplace_back();
      for (const std::string_view side : split(link[1], ','))
        std::ranges::move(names_for(side), std::back_inserter(names));
      chain += formatted("{0} {1} ", join(names, ", "), link[2]);
    }
    if (!facts_.add_first_of({std::string(trim(chain)), rule})) return false;
    const bool is_equation = !contains(rule, "<") && sides.size() > 1;
    for (std::size_t at = 0; at < sides.size() && !contains_any(rule, std::array{"!", ">"}); ++at) {
      for (const std::string& name : sides[at]) {
        if (at > 0 || is_equation) replace_seen("<" + name, "");
        if (at + 1 < sides.size() || is_equation) replace_seen(name + "<", "");
      }
    }
    return true;
  }

  [[nodiscard]] bool lacks_bound(const Quantity& one) const {
    return seen_rules_.contains(one.name + "<");
  }

  /// Two sizes that always agree do so by no accident, whatever the statement left unsaid.
  void relate_sizes(const Quantity& a, const Quantity& b) {
    if (a.least() == a.greatest() && !is_cautious_) return;
    facts_.add_first_of(
        {formatted("{0} = {1}", a.name, b.name), formatted("{0} = {1} + 1", a.name, b.name)});
  }

  void relate_items(const Quantity& a, const Quantity& b) {
    const std::string both = formatted("({0}, {1})", a.name, b.name);
    facts_.add_first_of({a.name + " < " + b.name, a.name + " <= " + b.name,
                         b.name + " <= " + a.name, a.name + " != " + b.name});
    if (&a + 1 != &b ||
        (&a != all_.data() && (&a - 1)->is_item && (&a - 1)->parameter == a.parameter) ||
        facts_.add_first_of({"tree" + both}))
      return;
    facts_.add_first_of({"simple" + both, "distinct" + both});
    facts_.add_first_of({"connected" + both});
  }

  void relate(const Quantity& a, const Quantity& b) {
    if (a.kind == Kind::text || b.kind == Kind::text) return;
    const auto is_size = [](const Quantity& one) {
      return one.kind == Kind::length || !one.is_repeated;
    };
    if (is_size(a) && is_size(b) && (a.kind == Kind::length || b.kind == Kind::length))
      relate_sizes(a, b);
    if (!is_cautious_) return;
    if (a.is_item && b.is_item && a.parameter == b.parameter) return relate_items(a, b);
    // A value that is never above a size may be an index.
    for (const auto& [value, size] : {std::pair(&a, &b), {&b, &a}}) {
      if (value->kind != Kind::number || size->is_repeated || !lacks_bound(*value)) continue;
      const std::string below = value->name + " < " + size->name;
      if (facts_.add_first_of({below, value->name + " <= " + size->name})) return;
    }
  }

  void add_list_facts(const Quantity& one) {
    if (!is_cautious_ || one.kind == Kind::length) return;
    const std::string of = '(' + one.name + ')';
    if (one.kind == Kind::text) {
      // With no word on its letters, or with blanks in it, a string most likely has a form.
      if (seen_rules_.contains("in " + one.name) && !is_grid(one)) {
        replace_seen("in " + one.name, whole_words(one) + '\n');
      }
      const std::string all = join(one.seen, "");
      const std::set<char> letters(all.begin(), all.end());
      for (const char letter : is_grid(one) ? letters : std::set<char>())
        facts_.add_first_of({formatted("count({0}, {1}) = 1", one.name, in_quotes({&letter, 1}))});
    }
    if (!one.is_repeated) return;
    if (facts_.add_first_of({"symmetric" + of}))
      facts_.add_first_of({"diagonal" + of + " = 0", "diagonal" + of + " = 1"});
    if (facts_.add_first_of({"permutation" + of, "permutation(" + one.name + ", 0)"})) return;
    if (one.seen.size() > 3 && facts_.add_first_of({"increasing" + of, "sorted" + of})) return;
    if (!is_grid(one)) facts_.add_first_of({"distinct" + of});
  }

  /// Whether it is a list of strings with few letters, as the rows of a map are.
  [[nodiscard]] static bool is_grid(const Quantity& text) {
    const std::string all = join(text.seen, "");
    return text.kind == Kind::text && text.is_repeated && !text.is_item && !contains(all, " ") &&
           std::set(all.begin(), all.end()).size() * 6 <= all.size() &&
           std::set(all.begin(), all.end()).size() <= 6;
  }

  const FunctionEvidence& evidence_;
  std::vector<Quantity> all_;
  Facts facts_;
  /// The places in `facts_` of the rules that rest on the examples alone. The keys are "<x" for a
  /// lower bound, "x<" for an upper one, and "in x" for a string's form.
  std::map<std::string, std::size_t> seen_rules_;
  bool is_cautious_ = true;
};

}  // namespace
}  // namespace guess

std::optional<FunctionGuess> guess_function_format(const FunctionEvidence& evidence) {
  std::optional<guess::ArgumentValues> values = guess::values_in(evidence);
  if (!values || evidence.examples.empty()) return std::nullopt;
  return guess::FunctionGuesser(evidence, std::move(*values)).run();
}

}  // namespace puli::format
