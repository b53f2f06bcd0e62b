// Cuts for what no count was found for, or where a count alone does not keep an input legal.
#include <algorithm>
#include <map>

#include "base/strings.hpp"
#include "format/text/cuts.hpp"

namespace puli::format::text {
namespace {

constexpr std::size_t kMostLooseLines = 60;
constexpr std::size_t kMostLooseTokens = 8;

/// `erase(document, items)` removes them; this lowers `count`, if any, by as many.
Cut loose_cut(const Document& document, std::size_t size, std::optional<Place> count,
              const auto& erase) {
  return {size, [&document, count, erase](Range items) {
            Document smaller = document;
            if (count) smaller.adjust(*count, -static_cast<std::int64_t>(items.size()));
            erase(smaller, items);
            return smaller;
          }};
}

/// The first tokens of the first lines that are no plain numbers and could be shorter.
std::vector<Place> words_in(const Document& document) {
  std::vector<Place> words;
  for (std::size_t line = 0; line < std::min(document.lines.size(), kMostLooseLines); ++line) {
    for (std::size_t token = 0; token < std::min(document.width(line), kMostLooseTokens); ++token) {
      const Place place{line, token};
      if (document.at(place).size() > 1 && !document.number(place)) words.push_back(place);
    }
  }
  return words;
}

Cut letter_cut(const Document& document, Place word) {
  return loose_cut(
      document, document.at(word).size(), std::nullopt,
      [word](Document& smaller, Range items) { erase_range(smaller.at(word), items); });
}

/// The same places of every token of that length: a grid without a count, two strings or long
/// numbers that must stay level.
Cut column_cut(const Document& document, std::size_t length) {
  return loose_cut(document, length, std::nullopt, [length](Document& smaller, Range items) {
    for (Line& line : smaller.lines) {
      for (std::string& token : line) {
        if (token.size() == length) erase_range(token, items);
      }
    }
  });
}

/// Where the brackets of `word` open and close, by their openings. Empty unless all match.
std::vector<std::pair<std::size_t, std::size_t>> bracket_pairs(std::string_view word) {
  constexpr std::string_view kOpening = "([{<";
  constexpr std::string_view kClosing = ")]}>";
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < word.size(); ++at) {
    if (kOpening.find(word[at]) != std::string_view::npos) {
      open.push_back(pairs.size());
      pairs.emplace_back(at, at);
    } else if (kClosing.find(word[at]) != std::string_view::npos) {
      if (open.empty()) return {};
      pairs[open.back()].second = at;
      open.pop_back();
    }
  }
  if (!open.empty()) pairs.clear();
  return pairs;
}

/// Removes brackets in pairs. A length, or a number of pairs, just before the word goes down too.
std::optional<Cut> bracket_cut(const Document& document, Place word) {
  const auto pairs = bracket_pairs(document.at(word));
  if (pairs.size() < 2) return std::nullopt;
  return Cut{pairs.size(), [&document, word, pairs](Range items) {
               Document smaller = document;
               std::string& text = smaller.at(word);
               const Place count = word.token > 0 ? Place{word.line, 0} : Place{word.line - 1, 0};
               const auto gone = static_cast<std::int64_t>(items.size());
               if (document.number(count) == std::ssize(text)) smaller.adjust(count, -2 * gone);
               if (document.number(count) == std::ssize(pairs)) smaller.adjust(count, -gone);
               for (std::size_t i = items.begin; i < items.end; ++i)
                 text[pairs[i].first] = text[pairs[i].second] = '\n';  // No token holds one.
               std::erase(text, '\n');
               return smaller;
             }};
}

/// Whether the likeliest reading of the counts gives `line` its length.
bool is_counted(const std::vector<Dimension>& dimensions, std::size_t line) {
  return std::ranges::any_of(dimensions, [&](const Dimension& dimension) {
    return std::ranges::any_of(dimension.sequences, [&](const Sequence& sequence) {
      return sequence.certain && sequence.kind != Sequence::Kind::lines &&
             sequence.lines.holds(line);
    });
  });
}

/// Lines, with or without lowering one of the first numbers.
std::vector<Cut> line_cuts(const Document& document) {
  const std::size_t lines = document.lines.size();
  std::vector<Cut> cuts{
      loose_cut(document, lines, std::nullopt,
                [](Document& smaller, Range items) { erase_range(smaller.lines, items); })};
  for (std::size_t token = 0; lines > 1 && token < std::min<std::size_t>(document.width(0), 4);
       ++token) {
    if (!document.number({0, token})) continue;
    cuts.push_back(
        loose_cut(document, lines - 1, Place{0, token}, [](Document& smaller, Range items) {
          erase_range(smaller.lines, {items.begin + 1, items.end + 1});
        }));
  }
  return cuts;
}

/// Letters alone, or digits alone: what has no inner form to break.
bool is_plain(std::string_view word) {
  return std::ranges::all_of(word, is_letter) || std::ranges::all_of(word, is_digit);
}

}  // namespace

std::vector<Cut> loose_cuts(const Document& document, bool validated) {
  std::vector<Cut> cuts = validated ? line_cuts(document) : std::vector<Cut>{};
  const std::size_t lines = document.lines.size();
  const std::vector<Dimension> dimensions = dimensions_by_case(document).front();
  for (std::size_t line = 0; line < std::min(lines, kMostLooseLines); ++line) {
    const std::size_t width = document.width(line);
    // Without a validator, only a list in brackets surely says its own length.
    const bool may_be_free =
        validated ? width > 3 || lines <= 4 : !document.lines[line].opening.empty();
    if (width < 2 || !may_be_free || is_counted(dimensions, line)) continue;
    cuts.push_back(loose_cut(document, width, std::nullopt, [line](Document& smaller, Range items) {
      erase_range(smaller.lines[line], items);
    }));
  }

  std::map<std::size_t, int> lengths;
  for (const Place word : words_in(document)) {
    if (auto cut = bracket_cut(document, word)) cuts.push_back(std::move(*cut));
    const bool is_free = is_plain(document.at(word)) && !is_counted(dimensions, word.line) &&
                         (document.width(word.line) == 1 || lines == 1);
    if (!validated && !is_free) continue;
    cuts.push_back(letter_cut(document, word));
    ++lengths[document.at(word).size()];
  }
  const auto longest = std::find_if(lengths.rbegin(), lengths.rend(),
                                    [](const auto& length) { return length.second > 1; });
  if (longest != lengths.rend()) cuts.insert(cuts.begin(), column_cut(document, longest->first));
  return cuts;
}

}  // namespace puli::format::text
