#include "judge/judge.hpp"

#include "base/display.hpp"
#include "base/parallel.hpp"
#include "base/strings.hpp"
#include "judge/diagnosis.hpp"
#include "judge/languages/builder.hpp"
#include "judge/messages.hpp"

namespace puli::judge {

Report judge(Suite& suite, Submission submission, Workshop& workshop) {
  Source& source = submission.source;
  source.harness = suite.harness();
  if (source.language == nullptr && !submission.command) suite.recognise(source);
  Program program;
  std::vector<std::function<void(Runner&)>> builds = suite.builds(workshop);
  builds.insert(builds.begin(), [&](Runner& runner) {
    program = submission.command ? command_program(*submission.command, source.path, workshop)
                                 : build(source, workshop, runner);
  });
  show_progress(msg::building());
  try {
    parallel_for(builds.size(), workshop.workers(), [&](std::size_t index, unsigned worker) {
      builds[index](workshop.runner(worker));
    });
  } catch (const CompileError& error) {
    clear_progress();
    const Outcome outcome{.verdict = Verdict::compile_error,
                          .reason = msg::not_compiled(),
                          .detail = std::string(trim_end(error.what()))};
    return {.problem = suite.name(),
            .program = visible(source.path.filename().string()),
            .failures = {{{{}, outcome}}}};
  }

  Program rated = program;
  if (submission.command) rated.language = source.language;  // For its allowance alone.
  const Limits stated = suite.limits_for(rated, workshop.runner());
  const Limits limits{submission.seconds.value_or(stated.seconds),
                      submission.megabytes.value_or(stated.megabytes)};
  Examiner examiner(suite, program, limits, submission.seconds || submission.megabytes);
  Findings findings = run_tests(examiner, workshop);
  Report report{suite.name(),
                program.name,
                rated.language == nullptr ? "" : std::string(rated.language->title),
                limits,
                findings.tests,
                findings.failed,
                findings.slowest,
                findings.largest};
  report.failures =
      diagnose(std::move(findings), examiner, submission.command ? nullptr : &source, workshop);
  return report;
}

}  // namespace puli::judge
