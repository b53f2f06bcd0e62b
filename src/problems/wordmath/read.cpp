#include <algorithm>

#include "base/strings.hpp"
#include "problems/wordmath/messages.hpp"
#include "problems/wordmath/scales.hpp"
#include "problems/wordmath/text.hpp"

namespace puli::wordmath {
namespace {

constexpr std::uint64_t kMaxBytes = std::uint64_t{1} << 30;

/// The start of `window` that may go to Scales::add_batch.
std::string_view batch_of(std::string_view window) {
  std::string_view batch = window.substr(0, Batch::kMostBytes);
  while (!batch.empty() && batch.back() != '\n' && !is_separator(batch.back()))
    batch.remove_suffix(1);
  return batch;
}

/// Returns the length of the word.
std::size_t read_word(Scanner& scanner, Scales& scales) {
  const std::string_view word = scanner.word();
  const std::size_t fault = word.empty() ? 0 : scales.add_word(word);
  scanner.skip(std::min(fault, word.size()));
  if (fault == std::string_view::npos) return word.size();
  if (!is_letter(scanner.peek())) scanner.expected(msg::a_letter());
  scanner.fail(scanner.position(), msg::eleventh_letter(word[fault]));
}

}  // namespace

std::vector<Puzzle> read(Scanner& scanner) {
  scanner.allow_long_words(kMaxBytes, "1 GiB");
  scanner.skip_titles();
  const std::uint64_t count = scanner.number(1, kMaxBytes / 2, msg::word_count);
  Scales scales;
  std::size_t singly = 0;  // The bytes left of a batch that was refused.
  while (scales.word_count() < count) {
    if (!scanner.more()) scanner.expected(msg::another_word(scales.word_count() + 1, count));
    if (singly == 0) {
      const std::string_view batch = batch_of(scanner.window());
      if (!batch.empty() && scales.add_batch(batch, count - scales.word_count())) {
        scanner.skip(batch.size());
        continue;
      }
      singly = batch.size();
    }
    singly -= std::min(singly, read_word(scanner, scales) + 1);
  }
  scanner.expect_end(msg::no_more_words(count));
  std::vector<Puzzle> puzzles;
  puzzles.push_back(scales.finish());
  return puzzles;
}

}  // namespace puli::wordmath
