// Comparing outputs, and showing where they differ.
#include "report/report.hpp"

#include <gtest/gtest.h>

#include "base/display.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "report/excerpt.hpp"

namespace puli::report {
namespace {

using judge::Comparison;

std::string text_for(const std::string& input, const std::string& answer,
                     const std::string& output) {
  const Check check = Comparison{}.check(output, answer);
  judge::Report report{.tests = 1, .failed = 1};
  report.failures.push_back({{{.origin = "3.in", .input = input, .answer = answer},
                              {.verdict = judge::Verdict::wrong_answer,
                               .reason = check.reason,
                               .output = output,
                               .difference = check.difference}},
                             true});
  return as_text(report, {"puli judge"}, Painter());
}

TEST(Excerpt, TheFocusIsAlwaysInViewAndTheSizeIsKept) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (int words = random.between(1, 400); words > 0; --words)
      text += random.pick(std::array{"7", "1000 ", "가나", " ", round % 2 == 0 ? "\n" : "5"});
    std::size_t focus = random.below(text.size());
    while ((text[focus] & 0xC0) == 0x80) --focus;
    text.insert(focus, "#");
    const std::size_t most = random.between(3, 12);
    const Lines lines = excerpt(text, most, 40, focus);
    ASSERT_LE(lines.size(), most);
    ASSERT_TRUE(contains(join(lines, "\n"), "#")) << text;
    for (const std::string& line : lines) ASSERT_LE(width_of(line), 40U);
  }
}

TEST(Report, ShowsTheLineTheWordAndTheCharacterThatDiffer) {
  std::string tall;
  std::string wide;
  for (int number = 1001; number <= 1040; ++number) {
    tall += std::to_string(number) + '\n';
    wide += std::to_string(number) + ' ';
  }
  const std::string down = text_for("1", tall, replace_all(tall, "1031", "9999"));
  EXPECT_TRUE(contains(down, "1031                9999\n") && contains(down, "line 31:")) << down;
  const std::string across = text_for("1", wide, replace_all(wide, "1031", "9999"));
  EXPECT_TRUE(contains(across, "1030 9999 1032") && contains(across, "line 1, word 31:")) << across;
  const std::string zeros(500, '0');
  const std::string inside = text_for("1", zeros + "1" + zeros, zeros + "2" + zeros);
  EXPECT_TRUE(contains(inside, "0002000") && contains(inside, "character 501:")) << inside;
}

TEST(Report, ASmallInputIsWholeAndSaysThatItWasShrunk) {
  const std::string board =
      "[" + join(std::vector<std::string>(5, "[10,11,12,13,14,15,16]"), ",") + "], 4, 3";
  const std::string text = text_for(board, "1", "2");
  EXPECT_TRUE(contains(text, board + '\n')) << text;
  EXPECT_TRUE(contains(text, "shrunk from 3.in")) << text;
}

TEST(Comparison, LayoutsForgiveWhatTheySay) {
  using Layout = Comparison::Layout;
  const auto passes = [](Layout layout, const char* output, bool is_strict = false) {
    return Comparison{layout}.with({.is_strict = is_strict}).check(output, "1 2\n3\n").is_right();
  };
  EXPECT_TRUE(passes(Layout::lines, "1 2 \r\n3\n\n"));
  EXPECT_FALSE(passes(Layout::lines, "1\n2\n3\n"));
  EXPECT_FALSE(passes(Layout::lines, "1 2\n\n3\n"));
  EXPECT_FALSE(passes(Layout::lines, "1 2\n 3\n"));
  EXPECT_TRUE(passes(Layout::contest, "1\n2\n3\n"));
  EXPECT_FALSE(passes(Layout::contest, "1  2\n3\n"));
  EXPECT_FALSE(passes(Layout::contest, "1\n2\n3\n", true));
  EXPECT_TRUE(passes(Layout::words, " 1  2 3"));
  EXPECT_FALSE(passes(Layout::words, " 1  2 3", true));
  EXPECT_FALSE(passes(Layout::exact, "1 2\n3"));
}

}  // namespace
}  // namespace puli::report
