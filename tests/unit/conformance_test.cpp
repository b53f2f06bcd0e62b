// What every problem must do, whatever its rules.
#include <gtest/gtest.h>

#include <set>

#include "base/error.hpp"
#include "problems/registry.hpp"

namespace puli {
namespace {

class Conformance : public testing::TestWithParam<const Problem*> {
 protected:
  const Problem& problem = *GetParam();

  /// Cases of every shape, small enough for the slowest method.
  [[nodiscard]] Cases samples() const {
    Cases cases;
    for (std::size_t shape = 0; shape < problem.shapes.size(); ++shape) {
      const ShapeInfo& info = problem.shapes[shape];
      for (int seed = 0; seed < 12; ++seed)
        cases.push_back(
            problem.generate(shape, std::min(info.min_size + seed % 4, info.max_size), seed));
    }
    return cases;
  }

  static std::unique_ptr<const Answer> solved(const CasePointer& instance, std::size_t method = 0) {
    puli::Run run;
    return instance->solve(method, run);
  }
};

TEST_P(Conformance, GeneratedCasesAreLegalRepeatableAndReadBack) {
  for (std::size_t shape = 0; shape < problem.shapes.size(); ++shape) {
    const ShapeInfo& info = problem.shapes[shape];
    for (const int size :
         {info.min_size, std::min(7, info.max_size), std::min(60, info.max_size)}) {
      const CasePointer instance = problem.generate(shape, size, 5);
      EXPECT_TRUE(instance->in_contest()) << instance->text();
      EXPECT_EQ(problem.generate(shape, size, 5)->text(), instance->text());
      EXPECT_EQ(problem.read_text(instance->text()).front()->text(), instance->text());
    }
    EXPECT_THROW((void)problem.generate(shape, info.max_size + 1, 1), BadInput);
  }
}

TEST_P(Conformance, PlannedTestsAreLegalAndInTheExactFormat) {
  std::vector<std::string> texts = problem.plan.smallest();
  EXPECT_EQ(std::set(texts.begin(), texts.end()).size(), texts.size());
  texts.insert(texts.end(), problem.plan.stored.begin(), problem.plan.stored.end());
  for (const std::string& text : texts) {
    const CasePointer instance = problem.read_text(text).front();
    EXPECT_TRUE(instance->in_contest()) << text;
    EXPECT_EQ(instance->text(), text);
  }
}

TEST_P(Conformance, TheSmallestTestsHoldEveryCaseOfTheSizesThatTheyClaim) {
  const std::vector<std::string> smallest = problem.plan.smallest();
  const std::set<std::string> listed(smallest.begin(), smallest.end());
  for (int seed = 0; seed < 300; ++seed) {
    const CasePointer instance = problem.generate(0, problem.shapes[0].min_size, seed);
    EXPECT_TRUE(instance->size() > problem.plan.complete_size || listed.contains(instance->text()))
        << instance->text();
  }
}

TEST_P(Conformance, CheckAcceptsEveryMethodAndRejectsDamage) {
  for (const CasePointer& instance : samples()) {
    const auto right = solved(instance);
    for (std::size_t method = 0; method < problem.methods.size(); ++method) {
      const auto other = solved(instance, method);
      EXPECT_TRUE(right->check(other->text() + " \r\n\n").is_right()) << instance->text();
      EXPECT_EQ(other->summary(), right->summary());
    }
    for (const std::string& damaged :
         {std::string(), right->text() + "7\n", "9" + right->text(), std::string("\x1b[2J")}) {
      const Check check = right->check(damaged);
      EXPECT_EQ(check.result, Check::Result::wrong) << damaged;
      EXPECT_FALSE(check.reason.empty());
      EXPECT_EQ(check.reason.find('\x1b'), std::string::npos);
    }
  }
}

TEST_P(Conformance, ShrinkingStaysLegalAndEnds) {
  int turn = 0;
  for (CasePointer instance : samples()) {
    std::set<std::string> seen;
    for (;;) {
      ASSERT_TRUE(seen.insert(instance->text()).second) << "a cycle at\n" << instance->text();
      Cases offers;
      instance->smaller([&](const CasePointer& offer) {
        offers.push_back(offer);
        return false;
      });
      if (offers.empty()) break;
      const CasePointer& next = offers[++turn % offers.size()];
      ASSERT_TRUE(problem.read_text(next->text()).front()->in_contest()) << next->text();
      ASSERT_LE(next->size(), instance->size());
      instance = next;
    }
    EXPECT_EQ(instance->size(), 1U);
  }
}

TEST_P(Conformance, NoMistakeFitsEveryOutput) {
  Cases cases;
  for (const std::string_view text : problem.plan.stored)
    cases.push_back(problem.read_text(text).front());
  for (int seed = 0; seed < 500; ++seed) {
    const std::size_t shape = seed % problem.shapes.size();
    cases.push_back(
        problem.generate(shape, std::min(2 + seed % 4, problem.shapes[shape].max_size), seed));
  }
  for (std::size_t mistake = 0; mistake < problem.mistakes.size(); ++mistake) {
    const auto fits = [&](const CasePointer& instance) {
      return instance->could_print(mistake, solved(instance)->text());
    };
    const bool is_loose = std::ranges::all_of(cases, fits);
    // A loose mistake allows the right output too, but must then refuse some other.
    const auto fits_nonsense = [&](const CasePointer& instance) {
      return instance->could_print(mistake, "1 2 3 x");
    };
    EXPECT_FALSE(is_loose && std::ranges::all_of(cases, fits_nonsense))
        << problem.mistakes[mistake].name;
  }
}

INSTANTIATE_TEST_SUITE_P(Problems, Conformance, testing::ValuesIn(all_problems()),
                         [](const auto& instance) {
                           return std::string(instance.param->about.name);
                         });

}  // namespace
}  // namespace puli
