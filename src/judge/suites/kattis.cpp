// A Kattis/ICPC package, after the problem package format's versions "legacy" and "2025-09".
#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "judge/messages.hpp"
#include "judge/suites/metadata.hpp"
#include "judge/suites/package.hpp"

namespace puli::judge {
namespace {

constexpr int kDeepestGroup = 16;
constexpr double kUsualMegabytes = 2048;

bool has_word(const Flags& words, std::string_view word) {
  return std::ranges::count(words, word) > 0;
}

bool can_run(const FilePath& program) {
  const auto is_code = [](const FilePath& file) {
    return language_of(file) != nullptr || file.filename() == "run" || file.filename() == "build";
  };
  return is_folder(program) ? std::ranges::any_of(entries_of(program), is_code)
                            : language_of(program) != nullptr;
}

class KattisReader {
 public:
  explicit KattisReader(const FilePath& folder)
      : folder_(folder), problem_(folder / "problem.yaml") {
    const std::string version = problem_["problem_format_version"].text("legacy");
    is_legacy_ = version == "legacy" || version == "legacy-icpc";
    if (!is_legacy_ && !version.starts_with("2025-09") && !version.starts_with("2023-07")) {
      blame_problem(msg::unknown_version("problem.yaml", quote(version)));
    }
  }

  Package read() {
    package_.protocol = Package::Protocol::kattis;
    package_.with_allowance = false;
    refuse_other_kinds();
    read_harness();
    read_limits();
    read_programs();
    const FixedTest inherited = with_settings({}, folder_ / "data" / group_file());
    for (const char* group : {"sample", "secret"})
      read_group(folder_ / "data" / group, inherited, 0);
    if (package_.tests.empty())
      blame_problem(msg::no_tests_in_folder(visible((folder_ / "data").string())));
    return package_;
  }

 private:
  [[nodiscard]] const char* group_file() const {
    return is_legacy_ ? "testdata.yaml" : "test_group.yaml";
  }

  void refuse_other_kinds() const {
    for (const char* key : {"type", "validation"}) {
      for (const std::string& kind : problem_[key].words()) {
        if (!has_word({"pass-fail", "default", "custom"}, kind))
          blame_problem(msg::unsupported_kind(quote(kind)));
      }
    }
  }

  void read_harness() {
    Harness& harness = package_.harness;
    harness.home = std::filesystem::absolute(folder_).lexically_normal();
    harness.home = (harness.home / "problem.yaml").parent_path();  // Without a final slash.
    harness.added_files = folder_ / "include";
    const Metadata constants = problem_["constants"];
    for (const std::string& name : constants.keys()) {
      const Metadata constant = constants[name];
      harness.constants[name] = harness.constants[name + ".value"] =
          (constant.is_map() ? constant["value"] : constant).text();
      for (const std::string& variant : constant.is_map() ? constant.keys() : Flags{})
        harness.constants[formatted("{0}.{1}", name, variant)] = constant[variant].text();
    }
  }

  void read_limits() {
    const Metadata limits = problem_["limits"];
    package_.limits.megabytes = limits["memory"].amount().value_or(kUsualMegabytes);
    std::optional<double> seconds = limits["time_limit"].amount();
    // Legacy packages have no place for it; this file is where their tools keep it.
    if (!seconds) seconds = Metadata(folder_ / ".timelimit").amount();
    if (seconds) {
      package_.limits.seconds = *seconds;
    } else {
      package_.time_multiplier =
          is_legacy_ ? limits["time_multiplier"].amount().value_or(5)
                     : limits["time_multipliers"]["ac_to_time_limit"].amount().value_or(2);
      package_.time_resolution = limits["time_resolution"].amount().value_or(1);
    }
  }

  void read_programs() {
    for (const FilePath& program : entries_of(folder_ / "submissions/accepted")) {
      if (can_run(program)) package_.references.push_back({program});
    }
    std::ranges::stable_partition(package_.references, [](const Source& source) {
      return language_of(source.path) != nullptr &&
             language_of(source.path)->allowance.factor.seconds == 1;
    });
    for (const char* place : {"input_validators", "input_format_validators"}) {
      for (const FilePath& program : entries_of(folder_ / place)) {
        if (can_run(program))
          package_.validators.push_back({.path = program, .runs_among_its_files = true});
        if (program.extension() == ".ctd" || program.extension() == ".viva" ||
            (is_folder(program) && !can_run(program)))
          package_.has_all_validators = false;
      }
    }
    const bool is_custom = has_word(problem_["validation"].words(), "custom");
    if (is_legacy_ && !is_custom) return;
    std::vector<FilePath> checkers = entries_of(folder_ / "output_validators");
    // The newer version has one validator, and this folder is its source.
    if (const FilePath one = folder_ / "output_validator"; is_folder(one))
      checkers = can_run(one) ? std::vector{one} : entries_of(one);
    for (const FilePath& program : checkers) {
      if (can_run(program)) package_.checkers.push_back({program});
    }
    if (package_.checkers.empty() && (is_custom || !checkers.empty()))
      blame_problem(msg::no_output_validator());
  }

  /// `test` with the flags that `file` sets for a group or for one test.
  [[nodiscard]] FixedTest with_settings(FixedTest test, const FilePath& file) const {
    const Metadata settings(file, package_.harness.constants);
    if (!settings["args"].is_absent()) test.arguments = settings["args"].words();
    const Metadata output =
        settings[is_legacy_ ? "output_validator_flags" : "output_validator_args"];
    if (!output.is_absent())
      test.checker_flags = output.is_map() ? output["flags"].words() : output.words();
    const Metadata input = settings[is_legacy_ ? "input_validator_flags" : "input_validator_args"];
    if (input.is_absent()) return test;
    test.validator_flags.clear();
    if (!input.is_map()) {
      test.validator_flags[""] = input.words();
    } else if (is_legacy_) {
      test.validator_flags[input["name"].text()] = input["flags"].words();
    } else {
      for (const std::string& name : input.keys()) test.validator_flags[name] = input[name].words();
    }
    return test;
  }

  void read_group(const FilePath& group, FixedTest inherited, int depth) {
    inherited = with_settings(inherited, group / group_file());
    for (const FilePath& entry : entries_of(group)) {
      if (is_folder(entry) && entry.extension() != ".files" && depth < kDeepestGroup)
        read_group(entry, inherited, depth + 1);
      if (entry.extension() != ".in" || is_folder(entry)) continue;
      FixedTest test = is_legacy_
                           ? inherited
                           : with_settings(inherited, FilePath(entry).replace_extension(".yaml"));
      test.name = visible(entry.lexically_relative(folder_ / "data").string());
      test.input = entry;
      test.files = FilePath(entry).replace_extension(".files");
      test.answer = FilePath(entry).replace_extension(".ans");
      if (!is_file(test.answer)) blame_problem(msg::no_answer(test.name));
      const Flags for_all = problem_["validator_flags"].words();
      test.checker_flags.insert(test.checker_flags.begin(), for_all.begin(), for_all.end());
      if (package_.checkers.empty())
        Comparison::of_kattis_flags(test.checker_flags);  // Throws for a bad one.
      package_.tests.push_back(std::move(test));
    }
  }

  FilePath folder_;
  Metadata problem_;
  bool is_legacy_;
  Package package_;
};

}  // namespace

Package read_kattis(const FilePath& folder) { return KattisReader(folder).read(); }

}  // namespace puli::judge
