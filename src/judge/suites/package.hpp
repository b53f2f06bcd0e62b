// A problem that is made of files, in one form whichever convention it came in.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "judge/languages/program.hpp"
#include "judge/suites/comparison.hpp"

namespace puli::judge {

using Flags = std::vector<std::string>;

struct FixedTest {
  /// Safe to print.
  std::string name;
  /// The input, or with `generator` the source of the program that prints it.
  FilePath input;
  /// Empty where the reference gives it.
  FilePath answer = {};
  std::optional<std::size_t> generator = std::nullopt;  ///< In Package::single_generators.
  Flags checker_flags = {};
  /// By validator's name; "" holds those for all.
  std::map<std::string, Flags> validator_flags = {};
  /// For every program that reads the input: its arguments, and a folder of files.
  Flags arguments = {};
  FilePath files = {};
};

struct Package {
  /// How validators and checkers are called, and what their exit codes mean.
  enum class Protocol { testlib, kattis };

  std::string name;
  Protocol protocol = Protocol::testlib;
  Limits limits;
  /// Whether slower languages get their extra time and memory.
  bool with_allowance = true;
  /// Whether the references are meant to keep to the limits.
  bool references_are_fast = false;
  /// Where no time limit is stated, it is this multiple of the slowest reference's time.
  std::optional<double> time_multiplier;
  /// Such a limit is rounded up to a multiple of this.
  double time_resolution = 1;
  /// For use without a checker. A Kattis test's own flags say it instead.
  Comparison comparison;
  /// Whether checkers expect outputs as `without_trailing_blanks` leaves them.
  bool trims_for_checker = false;
  Harness harness;

  std::vector<FixedTest> tests;
  /// In the order of preference; the first that builds gives the answers.
  std::vector<Source> references;
  std::vector<Source> generators;
  std::vector<Source> single_generators;
  std::vector<Source> validators;
  std::vector<Source> checkers;
  /// The files, of any role, whose language the metadata states.
  std::vector<Source> tagged;
  /// False where some validator is in a form that cannot be run.
  bool has_all_validators = true;
  /// The problem has no input: its one test is empty.
  bool output_only = false;
};

/// Tells the convention from the files. Throws CannotFinish, naming the fault of the folder.
Package read_folder(const FilePath& folder);
Package read_testcase_ac(const FilePath& folder);
Package read_kattis(const FilePath& folder);

/// NAME.in with NAME.out where that exists, in `folder` or in its test/. Samples come first.
std::vector<FixedTest> oj_tests(const FilePath& folder);
/// The same for --tests. Throws BadInput where there is none.
std::vector<FixedTest> own_tests(const FilePath& folder);

/// Throws CannotFinish, saying that the problem's files and not the learner are at fault.
[[noreturn]] void blame_problem(const std::string& reason);

/// The file in which an exported folder keeps what its format has no place for.
inline constexpr std::string_view kExportNote = "puli.yaml";

}  // namespace puli::judge
