// The choices from which an input is made. Code that makes an input asks for each as "a number from
// low to high", and a Script says where the answers come from: a plan, or a recording.
//
// This header is compiled twice: into puli, and into a testlib validator that is run backwards. So
// it needs nothing but the standard library of C++14, and its types can be sent as bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace puli {
namespace format {

using Number = long long;

constexpr Number kNoFloor = INT64_MIN;
/// Stands for the length of a repeat that its pattern does not bound.
constexpr Number kOpenEnded = 4999999;

enum class Role : int {
  number,
  /// Of a string, or of a repeat in a pattern.
  length,
  /// A number that is known to say how much follows.
  count,
  /// A place in an alphabet.
  letter,
  /// One of several forms.
  option,
  /// 1 if the input goes on, and 0 if it ends here.
  more,
  /// Chooses nothing. It marks where a line ends, so that a replay finds its place again.
  line_end,
};

struct Choice {
  /// The place in the code that asked. The items of a list share one.
  int site;
  Role role;
  Number value;
  Number low;
  Number high;
};

/// How a site's values are made. "The i-th" counts from the last size that was chosen.
enum class Strategy : int {
  random,
  minimum,
  maximum,
  /// In the upper half.
  high,
  /// At or beside either end.
  edge,
  /// At either end in turn.
  alternating,
  /// One random value for all.
  constant,
  /// low + i, and one more.
  ascending,
  shifted,
  descending,
  /// Rising in random steps.
  rising,
  /// Every value once before any comes again.
  permutation,
  /// At most low + i: with `shifted` beside it, a random tree.
  parent,
  /// The two ends of the edges (1,2), (2,3), …, then (1,3), (2,4), …: a connected simple graph.
  first_of_pair,
  second_of_pair,
  /// Against the number that was chosen just before.
  above_previous,
  below_previous,
  not_previous,
  /// The last value of the site `other`, plus `offset`.
  same_as,
  /// A grid that is the same on both sides of its diagonal, which holds the simplest value.
  symmetric,
  /// A grid whose odd rows are walls with a gap at alternate ends. `offset` picks the wall.
  snake,
  /// A value that an example has at this site.
  observed,
  /// Goes on as an example does from this site, so that words stay whole.
  example,
  /// Like `observed`, but a value that the first example has only once comes only once.
  rare_once,
};

struct SitePlan {
  int site;
  Strategy strategy;
  /// Keeps the values within this distance of the simplest one; negative for no such limit.
  Number reach;
  /// Whether it says how much input follows.
  bool is_size;
  int other;
  Number offset;
  /// No value lies below this, as far as the range allows.
  Number least = kNoFloor;
  /// One value is the greatest that is allowed: the last of a rising list, and otherwise the first.
  bool has_peak = false;
};

struct ScriptSettings {
  std::uint64_t seed = 0;
  /// For a site without a plan, which may well be a size.
  Number usual_reach = 2;
  /// A run that makes more is given up.
  Number most_choices = 100000;
  /// How often an input that ends at a closing line or at the end of the file repeats.
  Number repeats = 1;
  /// The first site of the closing line, or -1.
  int closing_site = -1;
  /// Goes on past a broken rule, to find out the layout.
  bool ignores_rules = false;
  /// After the recording, takes the simplest values and not the plan's.
  bool ends_simply = false;
  bool wants_choices = false;
  /// Reads Script::text, and so finds its choices.
  bool reads = false;
};

struct Script : ScriptSettings {
  std::vector<SitePlan> plan;
  /// Replayed first. A value that does not fit is moved into its range, and choices that are no
  /// longer asked for are passed over.
  std::vector<Choice> recording;
  /// The choices of legal inputs, one after the other.
  std::vector<Choice> examples;
  std::string text;
};

struct SiteSummary {
  int site;
  Role role;
  Number count;
  /// The widest range that it had, and its largest value.
  Number low;
  Number high;
  Number largest;
  /// When it was last asked, counted in choices.
  Number last_asked;
};

enum class Ending : int { legal, broken, too_long };

/// What came of one run.
struct Trace {
  Ending ending = Ending::broken;
  Number choice_count = 0;
  /// In the order in which they were first asked.
  std::vector<SiteSummary> sites;
  std::vector<Choice> choices;
  std::string text;
  /// For a broken one: the rule.
  std::string complaint;
};

/// The value of a range that is nearest to zero.
inline Number simplest_in(Number low, Number high) { return low > 0 ? low : high < 0 ? high : 0; }

}  // namespace format
}  // namespace puli
