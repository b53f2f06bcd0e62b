// Telling the conventions apart, and the plainest of them: oj's test/ folder.
#include "judge/suites/package.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "judge/messages.hpp"
#include "judge/suites/metadata.hpp"

namespace puli::judge {
namespace {

Package read_oj(const FilePath& folder) {
  Package package;
  package.tests = oj_tests(folder);
  if (package.tests.empty()) blame_problem(msg::no_tests_in_folder(visible(folder.string())));
  std::vector<FilePath> files = entries_of(folder);
  // Given test/ itself, the checker may lie in it or beside it.
  const FilePath other = folder.filename() == "test" ? folder.parent_path() : folder / "test";
  std::ranges::copy(entries_of(other), std::back_inserter(files));
  for (const FilePath& file : files) {
    if (language_of(file) == nullptr) continue;
    if (file.stem() == "checker" && package.checkers.empty()) package.checkers.push_back({file});
    if (file.stem() == "validator" && package.validators.empty())
      package.validators.push_back({file});
  }
  return package;
}

void read_export_note(const FilePath& file, Package& package) {
  const Metadata note(file);
  if (note["version"].text("1") != "1")
    blame_problem(msg::unknown_version(visible(file.string()), quote(note["version"].text())));
  Signature& function = package.harness.function;
  function = {note["function"].text(), join(note["parameters"].words(), " ")};
  // The name goes into a driver's source.
  const auto is_name = [](char c) { return is_letter(c) || c == '_'; };
  if (!std::ranges::all_of(function.name, is_name))
    blame_problem(msg::bad_value(visible(file.string()), "function"));
  if (const auto seconds = note["seconds"].amount()) {
    package.limits = {*seconds, note["megabytes"].amount().value_or(package.limits.megabytes)};
    package.time_multiplier.reset();
    package.with_allowance = function.name.empty();
  }
}

}  // namespace

void blame_problem(const std::string& reason) { throw CannotFinish(msg::problem_fault(reason)); }

std::vector<FixedTest> oj_tests(const FilePath& folder) {
  std::vector<FixedTest> tests;
  for (const FilePath& place : {folder, folder / "test"}) {
    for (const FilePath& file : entries_of(place)) {
      if (file.extension() != ".in" || is_folder(file)) continue;
      const FilePath answer = FilePath(file).replace_extension(".out");
      tests.push_back(
          {visible(file.filename().string()), file, is_file(answer) ? answer : FilePath()});
    }
  }
  std::ranges::stable_partition(
      tests, [](const FixedTest& test) { return test.name.starts_with("sample"); });
  return tests;
}

std::vector<FixedTest> own_tests(const FilePath& folder) {
  std::vector<FixedTest> tests = oj_tests(folder);
  if (tests.empty()) throw BadInput(msg::no_own_tests(visible(folder.string())));
  return tests;
}

Package read_folder(const FilePath& folder) {
  const auto is_reference = [](const FilePath& file) {
    return file.filename().string().starts_with("correct") && language_of(file) != nullptr;
  };
  const bool is_kattis = is_file(folder / "problem.yaml") || is_folder(folder / "data/secret") ||
                         is_folder(folder / "data/sample");
  const bool is_testcase_ac =
      is_file(folder / "metadata.yaml") || std::ranges::any_of(entries_of(folder), is_reference);
  Package package = is_kattis        ? read_kattis(folder)
                    : is_testcase_ac ? read_testcase_ac(folder)
                                     : read_oj(folder);
  read_export_note((folder.filename() == "test" ? folder.parent_path() : folder) / kExportNote,
                   package);
  package.name = visible(std::filesystem::canonical(folder).filename().string());
  return package;
}

}  // namespace puli::judge
