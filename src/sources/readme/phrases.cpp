#include "sources/readme/phrases.hpp"

#include <algorithm>
#include <map>

#include "base/regex.hpp"
#include "base/strings.hpp"
#include "embedded.hpp"
#include "languages/constants.hpp"
#include "languages/neighbours.hpp"

namespace puli::sources {
namespace {

struct Phrase {
  Regex pattern;
  std::string replacement;
};

const std::vector<Phrase>& phrases_of(std::string_view section) {
  static const auto sections = [] {
    std::map<std::string, std::vector<Phrase>, std::less<>> all;
    languages::Constants parts;
    std::string current;
    for (const std::string_view written : lines_of(embedded::phrases_txt)) {
      const std::string line = languages::with_constants(written, parts);
      const std::size_t arrow = line.find(" ->");
      if (line.starts_with("== ")) {
        current = line.substr(3);
      } else if (const std::size_t sign = line.find(" := "); sign != std::string::npos) {
        parts[line.substr(0, sign)] = "(?:" + line.substr(sign + 4) + ')';
      } else if (!line.empty() && !line.starts_with("# ")) {
        all[current].push_back(
            {Regex(line.substr(0, arrow)),
             arrow == std::string::npos ? "" : std::string(trim(line.substr(arrow + 3)))});
      }
    }
    return all;
  }();
  return sections.find(section)->second;
}

/// Names that a statement brings in, as by "n = len(a)", with what they stand for.
using Aliases = std::map<std::string, std::string>;

void note_aliases(const std::string& rule, const std::vector<std::string>& names,
                  Aliases& aliases) {
  static const Regex alias(
      R"((?:^|[<=] )(?=(\w+) = (len\(\S+\))|(len\(\S+\)) = (\w+)(?: [<=]|$)))");
  for (const Groups& found : alias.find_all(rule)) {
    const std::string name = found[1] + found[4];
    if (!is_digit(name.front()) && std::ranges::count(names, name) == 0)
      aliases.try_emplace(name, found[2] + found[3]);
  }
}

std::string without_aliases(std::string rule, const Aliases& aliases) {
  for (const auto& [name, meaning] : aliases) {
    if (!contains(rule, "\""))
      rule = Regex(formatted(R"((?<![\w\[]){0}\b)", name)).replace(rule, meaning);
  }
  return Regex(R"((len\(\S+\)) = \1(?= |$))").replace(rule, "$1");
}

}  // namespace

bool is_phrase(std::string_view section, std::string_view text) {
  return std::ranges::any_of(phrases_of(section),
                             [&](const Phrase& one) { return one.pattern.find(text).has_value(); });
}

std::vector<Groups> find_phrase(std::string_view section, std::string_view text) {
  return phrases_of(section).front().pattern.find_all(text);
}

std::string rewritten(std::string_view section, std::string text) {
  for (const Phrase& phrase : phrases_of(section))
    text = phrase.pattern.replace(text, phrase.replacement);
  return text;
}

std::vector<format::StatedLine> stated_lines(const std::vector<std::string>& bounds,
                                             const std::vector<std::string>& names,
                                             const std::vector<std::string>& lists) {
  constexpr std::size_t kMostLines = 100;
  constexpr std::size_t kLongestLine = 1000;
  static const Regex marked("⟦(.*?)⟧");
  std::vector<format::StatedLine> lines;
  std::vector<std::string> subjects = lists;
  Aliases aliases;
  for (const std::string& text : bounds) {
    format::StatedLine& line = lines.emplace_back(format::StatedLine{text});
    if (lines.size() > kMostLines || text.size() > kLongestLine) continue;
    std::vector<std::string> mentioned = lists;
    std::erase_if(mentioned,
                  [&](const std::string& name) { return !languages::mentions(text, name); });
    if (!mentioned.empty()) subjects = mentioned;
    const std::string rules = rewritten("rules", text);
    line.is_whole = trim(rewritten("filler", marked.replace(rules, ""))).empty();
    for (const Groups& found : marked.find_all(rules)) {
      const std::string rule = rewritten("spacing", found[1]);
      note_aliases(rule, names, aliases);
      if (Regex(R"(^len\(\S+\)$)").find(without_aliases(rule, aliases))) continue;
      std::vector<std::string>& readings = line.rules.emplace_back();
      for (const std::string& subject :
           contains(rule, "@") ? subjects : std::vector<std::string>(1))
        readings.push_back(without_aliases(replace_all(rule, "@", subject), aliases));
    }
  }
  return lines;
}

}  // namespace puli::sources
