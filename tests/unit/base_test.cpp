#include <gtest/gtest.h>

#include "base/cpu.hpp"
#include "base/display.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "platform/output.hpp"
#include "solvers/kit/scanner.hpp"
#include "solvers/wordmath/text.hpp"

namespace puli {
namespace {

TEST(Strings, ReplacingNothingChangesNothing) {
  EXPECT_EQ(replace_all("a.b.", ".", "--"), "a--b--");
  EXPECT_EQ(replace_all("a.b.", "", "--"), "a.b.");
}

TEST(Messages, NounsAndParticlesFitTheirValues) {
  EXPECT_EQ(formatted("{0:tile/tiles}, {1:tile/tiles}", 1, 11), "1 tile, 11 tiles");
  EXPECT_EQ(formatted("{0:을/를} {1:을/를} {2:이/가} {3:이/가}", 3, 4, "\"타일\"", "카드"),
            "3을 4를 \"타일\"이 카드가");
  EXPECT_EQ(formatted("{0:이/가} {1:이/가} {2:이/가}", "ERROR", "None", "R"), "ERROR가 None이 R이");
  EXPECT_EQ(formatted("{0:이/가} {1:이/가}", "[6]", "[[1,2]]"), "[6]이 [[1,2]]가");
  EXPECT_EQ(formatted("{0:으로/로} {1:으로/로} {2:으로/로} {3:으로/로}", "a.yaml", "파일", 3, 7),
            "a.yaml로 파일로 3으로 7로");
  EXPECT_EQ(formatted("{0}", "{1} {"), "{1} {");
  EXPECT_EQ(grouped(1234567), "1,234,567");
}

TEST(Display, ControlCharactersAndBrokenBytesAreSpeltOut) {
  EXPECT_EQ(visible("a\x1b[2J\r\n\xff\xc2\x9b한"), "a\\x1b[2J\\r\\n\\xff\\u009b한");
  EXPECT_EQ(shell_word("내 풀이's.py"), "'내 풀이'\\''s.py'");
}

TEST(Display, HangulTakesTwoColumns) {
  EXPECT_EQ(pad_right("타일", 6), "타일  ");
  EXPECT_EQ(clipped("가나다라", 6), "가나…");
  EXPECT_EQ(wrapped("가나 다라 마", 7), (std::vector<std::string>{"가나", "다라 마"}));
}

TEST(Output, NumbersOfEveryLength) {
  std::vector<std::uint32_t> numbers{0, UINT32_MAX};
  for (std::uint32_t power = 1; numbers.size() < 22; power *= 10)
    numbers.insert(numbers.end(), {power - 1, power});
  numbers.resize(1024, 12345);
  Output out;
  out.write_numbers(numbers, ' ');
  EXPECT_EQ(out.text(), join(numbers, " "));
}

TEST(Random, IsTheSameEverywhere) { EXPECT_EQ(Random(0).next(), 0xE220A8397B1DCDAFU); }

TEST(Scanner, PositionsHoldAcrossWindows) {
  for (const std::string_view line_end : {"\n", "\r\n", "\r"}) {
    std::string text;
    for (int line = 0; line < 30'000; ++line) text.append("12 345").append(line_end);
    for (int word = 0; word < 50'000; ++word) text += "7\xc2\xa0 ";
    text += "x";
    Scanner scanner(ByteStream::of_text(text, "file"));
    while (scanner.more() && scanner.peek() != 'x') scanner.skip(scanner.word().size());
    EXPECT_EQ(scanner.position().line, 30'001U);
    EXPECT_EQ(scanner.position().column, 150'001U);
  }
}

TEST(Tidying, EveryOddSpaceIsReplacedWhereverItStands) {
  const std::array<std::pair<std::string, std::string>, 10> pieces{{{"\u00a0", " "},
                                                                    {"\u3000", " "},
                                                                    {"\u2000", " "},
                                                                    {"\u200a", " "},
                                                                    {"\u202f", " "},
                                                                    {"\u200b", ""},
                                                                    {"\ufeff", ""},
                                                                    {"\u2010", "\u2010"},
                                                                    {"\u00a1", "\u00a1"},
                                                                    {"7", "7"}}};
  Random random(4);
  for (int round = 0; round < 200; ++round) {
    limit_instructions(round % 2 == 0 ? Instructions::portable : Instructions::avx512);
    std::string text;
    std::string expected;
    for (int count = random.between(1, round < 100 ? 3 : 4000); count > 0; --count) {
      const auto& [piece, tidied] = random.pick(pieces);
      text += piece;
      expected += tidied + std::string(piece.size() - tidied.size(), kFiller);
    }
    tidy(text);
    ASSERT_EQ(text, expected);
  }
}

std::string weights_of(const wordmath::Puzzle& puzzle) {
  std::string text;
  for (const auto& letter : puzzle.letters) text += letter.name + letter.weight.text();
  return text;
}

TEST(WordBatches, WeighLikeSingleWordsOnEveryPath) {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    limit_instructions(round % 2 == 0 ? Instructions::portable : Instructions::avx512);
    std::vector<std::string> words(random.between(1, round < 50 ? 3000 : 30'000));
    const int longest = random.pick(std::array{1, 8, 9, 20, 70});
    std::string text = std::to_string(words.size()) + "\n";
    for (std::string& word : words) {
      // The last letter is rare, so that it first appears in the middle of a batch.
      for (int length = random.between(1, longest); length > 0; --length)
        word += random.below(3000) == 0 ? 'Z' : "ABCdeXYPq"[random.below(9)];
      text += word + (round % 3 == 0 ? random.pick(std::array{"\r\n", " ", "\t\n\n", ","}) : "\n");
    }
    Scanner scanner(ByteStream::of_text(text, ""));
    ASSERT_EQ(weights_of(wordmath::read(scanner).front()),
              weights_of(wordmath::Puzzle::of_words(words)));

    text[text.size() - 1 - random.below(text.size() / 2)] =
        random.pick(std::string_view("@[`{1\0\xe1", 7));
    Scanner damaged(ByteStream::of_text(text, ""));
    EXPECT_THROW(wordmath::read(damaged), BadInput);
  }
}

}  // namespace
}  // namespace puli
