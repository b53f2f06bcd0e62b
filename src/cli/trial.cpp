#include "cli/trial.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <functional>

#include "base/descriptor.hpp"
#include "base/interrupt.hpp"
#include "base/memory.hpp"
#include "base/terminal.hpp"
#include "cli/messages.hpp"

namespace puli::cli {
namespace {

/// Small enough to cross a pipe in one piece.
struct Report {
  bool finished = false;
  std::array<char, 512> text{};
  std::uint64_t fingerprint = 0;
  std::uint64_t states = 0;
  double seconds = 0;
  std::size_t memory = 0;
};

Report measure(const Problem& problem, const Cases& cases, std::size_t method,
               const RunOptions& options) {
  Report report;
  Run run(options);
  std::string text;
  Answers answers;
  try {
    for (const CasePointer& one : cases) {
      answers.push_back(one->solve(method, run));
      if (!answers.back()->is_proved()) run.give_up();
    }
    report.finished = true;
  } catch (const Error& error) {
    text = error.what();
  }
  report.states = run.counters.expanded;
  report.seconds = run.seconds();
  report.memory = peak_memory();
  if (report.finished) {
    text =
        cases.size() == 1 ? answers.front()->summary() : msg::many_answers(grouped(cases.size()));
    const bool has_one_right_output = problem.about.output_validator.empty();
    for (const auto& answer : answers) {
      report.fingerprint =
          report.fingerprint * 31 +
          std::hash<std::string>{}(has_one_right_output ? answer->text() : answer->summary());
    }
  }
  text.copy(report.text.data(), report.text.size() - 1);
  return report;
}

}  // namespace

Trial try_method(const Problem& problem, const Cases& cases, std::size_t method,
                 RunOptions options) {
  const std::string_view name = problem.methods[method].name;
  for (const CasePointer& one : cases) {
    if (const auto reason = one->hopeless(method)) return {name, Trial::Status::skipped, *reason};
  }
  std::array<int, 2> ends{};
  const pid_t child = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (child < 0) throw CannotFinish(msg::unexpected_failure(system_reason(errno)));
  const Descriptor reading(ends[0]);
  Descriptor writing(ends[1]);
  Report report;
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    options.clock = {};
    try {
      report = measure(problem, cases, method, options);
      clear_progress();
    } catch (...) {
      _exit(kCannotFinish);
    }
    _exit(write(writing.get(), &report, sizeof report) > 0 ? kDone : kCannotFinish);
  }

  writing.reset();
  const bool reported =
      interrupt_signal() == 0 && read(reading.get(), &report, sizeof report) == sizeof report;
  kill(child, SIGKILL);
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) continue;
  throw_if_interrupted();
  if (!reported) return {name, Trial::Status::stopped, out_of_memory_reason()};
  return {name,
          report.finished ? Trial::Status::finished : Trial::Status::stopped,
          report.text.data(),
          report.fingerprint,
          report.states,
          report.seconds,
          report.memory};
}

}  // namespace puli::cli
