// A judge whose runner is a script, and whose language and problem are made up. No process starts.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <mutex>

#include "base/memory.hpp"
#include "base/strings.hpp"
#include "judge/judge.hpp"
#include "languages/compiler.hpp"

namespace puli::judge {

using process::Execution;
using process::Launch;

/// One run of a program, as the script sees it.
struct FakeRun {
  /// The text of its source.
  std::string program;
  int input = 0;
  bool is_fast = false;
  int hash_seed = 0;
  const Launch& launch;
};
using Script = std::function<Execution(const FakeRun&)>;

inline Execution printing(int number) {
  Execution execution;
  execution.output = std::to_string(number) + '\n';
  execution.read_input = true;
  execution.cpu_seconds = 0.01;
  return execution;
}

/// The right output is twice the input.
inline Execution doubling(const FakeRun& run) { return printing(2 * run.input); }

class FakeJudge : public testing::Test, private Listener {
 protected:
  FakeJudge() {
    language.name = language.title = "fake";
    language.extensions = ".fake";
    language.compiler = {"sh"};
    language.run_command = "run {entry}";
    language.self_test = "self-test";
    language.errors.starts_report = [](std::string_view line) { return line == "Crash:"; };
    language.errors.out_of_memory = {"no memory"};
    language.compile = [](languages::Compiler& compiler) {
      languages::Built built =
          compiler.built_by(compiler.run({"compile", compiler.project().text}));
      built.entry = compiler.project().text;
      return built;
    };
    problem.name = "double";
    problem.tests = {numbers(TestSet::Kind::random, 1, 100)};
    problem.references = {reference_giving([](int input) { return std::to_string(2 * input); })};
    problem.validators = {{"positive", [](const Test& test, const TestSettings&, Runner&) {
                             return to_integer(trim(test.input)) > 0
                                        ? std::nullopt
                                        : std::optional<std::string>("not positive");
                           }}};
  }

  using Test = judge::Test;

  static TestSet numbers(TestSet::Kind kind, int first, std::size_t count) {
    return {
        .name = "numbers", .kind = kind, .count = count, .make = [=](const Draw& draw, Runner&) {
          const std::string number = std::to_string(first + draw.index);
          return Test{.origin = number, .input = number + '\n'};
        }};
  }

  static TestSet given(const std::string& input, const std::optional<std::string>& answer) {
    return {.has_answers = answer.has_value(), .make = [=](const Draw&, Runner&) {
              return Test{.origin = "given", .input = input, .answer = answer};
            }};
  }

  static Reference reference_giving(const std::function<std::string(int)>& answer) {
    return {.name = "reference",
            .solve = [=](const Test& test, std::optional<double>,
                         Runner&) { return Outcome{.output = answer(std::stoi(test.input))}; },
            .is_required = true};
  }

  void add_fast_path() {
    language.set_up = [](languages::Program& program, const FilePath&) {
      program.fast_command = program.command;
    };
  }

  [[nodiscard]] Submission submission(const std::string& text = "mine") const {
    return {.source = {.path = "mine.fake", .language = &language, .text = text},
            .limits = exact,
            .stops_at_first_failure = stops_at_first};
  }

  Report judged(Script learner) {
    script = std::move(learner);
    return judge(prepare(problem, options, context), submission(), context);
  }

  /// The message with which the judge declines to give a verdict.
  std::string refusal(Script learner) {
    try {
      judged(std::move(learner));
    } catch (const CannotFinish& error) {
      return error.what();
    }
    return "a verdict was given";
  }

  languages::Language language{};
  Problem problem;
  TestOptions options;
  ExactLimits exact;
  bool stops_at_first = false;
  Script script = doubling;
  Script self_test = [](const FakeRun&) { return printing(7); };
  std::function<Execution(const std::string& text)> compile = [](const std::string&) {
    return Execution{};
  };
  std::vector<std::string> heard;
  std::stop_source stop;

 private:
  class FakeRunner final : public Runner {
   public:
    explicit FakeRunner(FakeJudge& test) : test_(test) {}
    [[nodiscard]] FilePath folder() const override { return "/nowhere"; }

   private:
    Execution execute(const Launch& launch, const std::stop_token& /*stop*/) override {
      const std::lock_guard lock(test_.mutex_);
      if (launch.command.front() == "compile") return test_.compile(launch.command.back());
      if (launch.command.front() != "run") return {};
      const std::string seed = launch.environment.empty() ? "=0" : launch.environment.back();
      const FakeRun run{launch.command.back(),
                        static_cast<int>(to_integer(trim(launch.input)).value_or(0)),
                        launch.through_server, std::stoi(seed.substr(seed.find('=') + 1)), launch};
      return (run.program == "self-test" ? test_.self_test : test_.script)(run);
    }

    FakeJudge& test_;
  };

  void note(const std::string& text) override { heard.push_back(text); }

  std::mutex mutex_;
  process::RunnerPool runners_{3, [this] { return std::make_unique<FakeRunner>(*this); }};
  languages::Toolchains toolchains_{runners_, ""};

 protected:
  Context context{*this, toolchains_, stop.get_token()};
};

}  // namespace puli::judge
