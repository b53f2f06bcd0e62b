#include "format/text/line_forms.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/strings.hpp"

namespace puli::format::text {
namespace {

/// A line of more tokens is a list, and no record.
constexpr std::size_t kWidestRecord = 4;
constexpr std::size_t kUsesOfACommand = 3;

std::vector<LineForms::Command> first_words(const Document& document) {
  std::vector<LineForms::Command> words;
  for (const Line& line : document.lines) {
    if (!line.empty() && !line.front().empty() && is_letter(line.front().front()))
      words.emplace_back(line.front(), line.size());
  }
  return words;
}

/// The lists whose length is no number of the last record above them, nor of the first line's if
/// `loosely`. That also allows one more or less, or pairs.
std::size_t uncounted_lists(const Document& document, bool loosely) {
  std::size_t count = 0;
  for (std::size_t line = 1, above = 0; line < document.lines.size(); ++line) {
    if (document.width(line) <= kWidestRecord) {
      above = line;
      continue;
    }
    const auto width = static_cast<std::int64_t>(document.width(line));
    bool is_counted = document.number({line, 0}) == width - 1;
    for (const std::size_t header : {above, loosely ? 0 : above}) {
      for (std::size_t token = 0; token < kWidestRecord; ++token) {
        const std::int64_t value = document.number({header, token}).value_or(-1);
        is_counted |= loosely ? std::abs(width - value) <= 1 || width == 2 * value : width == value;
      }
    }
    count += is_counted ? 0 : 1;
  }
  return count;
}

}  // namespace

LineForms::LineForms(const Document& legal)
    : is_loose_(uncounted_lists(legal, false) > 0),
      uncounted_lists_(uncounted_lists(legal, is_loose_)) {
  const std::vector<Command> words = first_words(legal);
  commands_.insert(words.begin(), words.end());
  if (commands_.size() * kUsesOfACommand > words.size()) commands_.clear();
  other_lines_ = legal.lines.size() - words.size();
}

bool LineForms::allows(const Document& candidate) const {
  const auto is_command = [&](const Command& word) { return commands_.contains(word); };
  if (uncounted_lists(candidate, is_loose_) > uncounted_lists_) return false;
  if (commands_.empty()) return true;
  const std::vector<Command> words = first_words(candidate);
  return std::ranges::all_of(words, is_command) &&
         candidate.lines.size() - words.size() <= other_lines_;
}

}  // namespace puli::format::text
