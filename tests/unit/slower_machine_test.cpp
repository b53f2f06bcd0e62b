// Judging on a machine that has less than the site, as a browser has.
#include <sys/wait.h>

#include "fake_judge.hpp"

namespace puli::judge {
namespace {

using SlowerMachine = FakeJudge;

Execution out_of_stack() {
  Execution execution;
  execution.status = W_EXITCODE(1, 0);
  execution.lack = "The stack is small.";
  return execution;
}

TEST_F(SlowerMachine, AnUndecidedTestIsNeitherPassedNorFailed) {
  const Report report =
      judged([](const FakeRun& run) { return run.input == 40 ? out_of_stack() : doubling(run); });
  EXPECT_EQ(report.verdict(), std::nullopt);
  EXPECT_EQ(report.tests, 99U);
  EXPECT_TRUE(contains(report.no_verdict, "input 40 could not be judged. The stack is small."));
  EXPECT_TRUE(contains(refusal([](const FakeRun&) { return out_of_stack(); }), "stack is small"));
}

TEST_F(SlowerMachine, AFailureIsShrunkPastInputsThatAreUndecided) {
  problem.tests = {numbers(TestSet::Kind::random, 950, 100)};
  const Report report = judged([](const FakeRun& run) {
    return run.input < 30 || run.input == 951 ? out_of_stack() : printing(0);
  });
  EXPECT_EQ(report.verdict(), Verdict::wrong_answer);
  EXPECT_EQ(report.failures.at(0).test.input, "30\n");
}

TEST_F(SlowerMachine, ATimeThatOnlyTheAllowanceSavesIsNoPass) {
  const auto taking = [](double seconds) {
    return [seconds](const FakeRun& run) {
      Execution execution = doubling(run);
      execution.slowdown = 3;
      if (run.input == 7) execution.cpu_seconds = seconds / execution.slowdown;
      return execution;
    };
  };
  EXPECT_EQ(judged(taking(1.9)).verdict(), Verdict::accepted);
  EXPECT_TRUE(contains(judged(taking(2.4)).no_verdict, "took 2.4 s here, and the limit is 2 s"));
  EXPECT_EQ(judged(taking(12)).verdict(), Verdict::time_limit);
}

}  // namespace
}  // namespace puli::judge
