// A testcase-ac folder, after that project's testcase/FORMAT.en.md.
#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "base/terminal.hpp"
#include "judge/messages.hpp"
#include "judge/suites/metadata.hpp"
#include "judge/suites/package.hpp"

namespace puli::judge {
namespace {

/// `tag` is one of that project's language tags, such as "cpp14" or "pypy3", or empty.
Source source_of(const FilePath& file, const std::string& tag) {
  Source source{file, tag.empty() ? language_of(file) : find_language(tag)};
  if (source.language == nullptr) return source;
  if (source.language->name == "pypy" && find_on_path(std::string(source.language->tool)).empty())
    source.language = find_language("python");  // The same program, only slower.
  if (source.language->family == Family::cpp)
    source.dialect = tag.size() == 5 && tag != "cpp23" ? "gnu++" + tag.substr(3) : "gnu++2b";
  if (tag == "c99") source.dialect = "gnu99";
  return source;
}

FilePath if_there(const FilePath& file) { return is_file(file) ? file : FilePath(); }

}  // namespace

Package read_testcase_ac(const FilePath& folder) {
  const Metadata metadata(folder / "metadata.yaml");
  Package package;
  package.limits.seconds =
      metadata["timeLimitMs"].amount().value_or(package.limits.seconds * 1000) / 1000;
  package.limits.megabytes = metadata["memoryLimitMb"].amount().value_or(package.limits.megabytes);
  package.output_only = metadata["outputOnly"].is_true();
  package.references_are_fast = true;
  package.trims_for_checker = true;
  package.comparison.layout = Comparison::Layout::contest;

  std::vector<FixedTest> generated;
  std::map<std::string, std::string> foreign;  // Such a file may be a back-up or a build.
  for (const FilePath& file : entries_of(folder)) {
    const std::string name = file.filename();
    if (is_folder(file) || contains(name, ".out")) continue;
    const std::string tag = metadata["codes"][name].text();
    const Source source = source_of(file, tag);
    if (!tag.empty()) package.tagged.push_back(source);
    if (source.language == nullptr) {
      const std::size_t mark = name.find(".in");
      if (name.starts_with("correct")) {
        foreign["correct"] = name;
      } else if (mark != std::string::npos) {
        package.tests.push_back(
            {visible(name), file, if_there(folder / std::string(name).replace(mark, 3, ".out"))});
      } else if (name.starts_with("testcase")) {
        package.tests.push_back({visible(name), file});
      } else if (file.stem() == "checker" || file.stem() == "validator") {
        foreign[file.stem()] = name;
      }
    } else if (name.starts_with("correct")) {
      package.references.push_back(source);
    } else if (name.starts_with("generator")) {
      package.generators.push_back(source);
    } else if (name.starts_with("singlegen")) {
      generated.push_back({visible(name), file, if_there(folder / (name + ".out")),
                           package.single_generators.size()});
      package.single_generators.push_back(source);
    } else if (file.stem() == "validator") {
      package.validators.push_back(source);
    } else if (file.stem() == "checker") {
      package.checkers = {source};
    }
  }
  for (const auto& [role, sources] : {std::pair{"correct", &package.references},
                                      {"validator", &package.validators},
                                      {"checker", &package.checkers}}) {
    if (sources->empty() && foreign.contains(role))
      blame_problem(msg::foreign_language(visible(foreign[role])));
  }
  if (package.references.empty()) blame_problem(msg::no_reference());
  std::ranges::move(oj_tests(folder / "test"), std::back_inserter(package.tests));
  // The quickest to run, since the reference runs on every test.
  std::ranges::stable_partition(package.references, [](const Source& source) {
    return source.language->allowance.factor.seconds == 1;
  });
  std::ranges::stable_partition(
      package.tests, [](const FixedTest& test) { return test.name.starts_with("sample"); });
  package.tests.insert(package.tests.end(), generated.begin(), generated.end());
  if (metadata["isSpecialJudge"].is_true() && package.checkers.empty())
    print_note(msg::checker_missing());
  return package;
}

}  // namespace puli::judge
