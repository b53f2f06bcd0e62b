// libFuzzer targets for every parser. Beyond crashes they look for broken promises.
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <functional>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/scratch_folder.hpp"
#include "judge/languages/reading.hpp"
#include "judge/shrink/text_shrinker.hpp"
#include "judge/suites/package.hpp"
#include "problems/registry.hpp"

namespace puli {
namespace {

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

void require_printable(const std::string& message) {
  require(!message.empty() && visible(message) == message, "a message is printable text");
}

void fuzz_input(const Problem& problem, std::string_view bytes) {
  Cases cases;
  try {
    cases = problem.read_text(bytes, "input");
  } catch (const BadInput& error) {
    return require_printable(error.what());
  }
  const Case& first = *cases.front();
  if (first.in_contest())
    require(problem.read_text(first.text()).front()->text() == first.text(), "text reads back");
  try {
    Run run({.max_seconds = 0.02});
    const auto answer = first.solve(0, run);
    require(!answer->is_proved() || answer->check(answer->text()).is_right(),
            "check accepts the answer");
  } catch (const Error& error) {
    require(error.exit_code() == kCannotFinish, "only the budget stops a search");
  }
}

/// The first two bytes pick a case, and the rest is a claimed output for it.
void fuzz_output(std::string_view bytes) {
  if (bytes.size() < 2) return;
  const auto which = static_cast<unsigned char>(bytes[0]);
  const auto seed = static_cast<unsigned char>(bytes[1]);
  const Problem& problem = *all_problems()[which % all_problems().size()];
  const CasePointer instance = problem.generate(0, 1 + seed % 4, seed);
  const std::string output = tidy_text(std::string(bytes.substr(2)));
  Run run;
  Answers answers;
  for (int copies = which < 128 ? 1 : 2; copies > 0; --copies)
    answers.push_back(instance->solve(0, run));
  const Check check = check_all(answers, output);
  require(check.result != Check::Result::beats_reference, "nothing beats the reference");
  if (!check.is_right()) require_printable(check.reason);
  if (!problem.mistakes.empty())
    (void)instance->could_print(bytes.size() % problem.mistakes.size(), output);
}

/// The first byte picks the metadata file that the rest becomes, in a folder that is otherwise
/// fine.
void fuzz_folder(std::string_view bytes) {
  constexpr std::array kFiles{"ac/metadata.yaml",
                              "ac/puli.yaml",
                              "old/problem.yaml",
                              "old/.timelimit",
                              "old/data/testdata.yaml",
                              "new/problem.yaml",
                              "new/data/secret/test_group.yaml",
                              "new/data/secret/1.yaml"};
  static const ScratchFolder scratch;
  if (bytes.empty()) return;
  const FilePath file = kFiles.at(static_cast<unsigned char>(bytes[0]) % kFiles.size());
  const FilePath folder = scratch.path() / *file.begin();
  if (!is_folder(folder)) {
    make_folders(folder / (*file.begin() == "ac" ? "" : "data/secret"));
    for (const char* name : {"correct.py", "1.in", "1.ans"})
      write_file(folder / (*file.begin() == "ac" ? "" : "data/secret") / name, "");
  }
  if (*file.begin() == "new")
    write_file(folder / "problem.yaml", "problem_format_version: 2025-09");
  write_file(scratch.path() / file, bytes.substr(1));
  try {
    const judge::Package package = judge::read_folder(folder);
    require(package.limits.seconds > 0 && package.limits.megabytes > 0, "limits are positive");
    require(package.comparison.check(bytes, bytes).is_right(), "an answer matches itself");
  } catch (const CannotFinish& error) {
    require_printable(error.what());
  }
  remove_tree(scratch.path() / file);
  // A folder's sources are read too.
  for (const judge::Family family : {judge::Family::java, judge::Family::python}) {
    (void)judge::defines_function(bytes, family, "solution");
    (void)judge::opened_file(bytes, family);
  }
  (void)judge::java_layout(bytes, "main");
  (void)judge::included_names(bytes);
  (void)judge::class_holding(bytes, "solution");
  (void)judge::with_constants(bytes, {{"n", "1"}});
}

/// The text's own hash decides what becomes of each candidate.
void fuzz_shrinker(std::string_view bytes) {
  std::string current(bytes);
  Random random(std::hash<std::string>{}(current));
  int runs = 0;
  const std::string result =
      judge::shrink_text(current, random.percent(75), [&](const std::string& text) {
        require(text.size() <= current.size() && text != current, "every candidate is simpler");
        if (++runs > 60) return judge::Attempt::out_of_budget;
        if (!random.percent(10))
          return random.percent(50) ? judge::Attempt::passes : judge::Attempt::illegal;
        current = text;
        return judge::Attempt::fails;
      });
  require(result == current, "the result is the last failing text");
}

std::function<void(std::string_view)> chosen_fuzzer() {
  const char* setting = std::getenv("PULI_FUZZER");
  const std::string name = setting == nullptr ? "" : setting;
  if (name == "outputs") return fuzz_output;
  if (name == "folders") return fuzz_folder;
  if (name == "shrinker") return fuzz_shrinker;
  return [&problem = problem_named(name)](std::string_view bytes) { fuzz_input(problem, bytes); };
}

}  // namespace
}  // namespace puli

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto fuzzer = puli::chosen_fuzzer();
  fuzzer({reinterpret_cast<const char*>(data), size});
  return 0;
}
