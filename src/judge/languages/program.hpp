// A source to build, and a program that is ready to run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "judge/languages/bundle.hpp"
#include "judge/languages/constants.hpp"
#include "judge/languages/language.hpp"
#include "judge/process/runner.hpp"

namespace puli::judge {

/// See puli::Function; this one owns its text.
struct Signature {
  std::string name;
  std::string parameters;
};

/// What a problem adds to every solution, the learner's and its own.
struct Harness {
  /// Called through a driver, if the source defines it.
  Signature function = {};
  /// A folder with a folder for each language, and "default" for the others. Those files are built
  /// with the source and lie where it runs; one called main or __main__ is started in its place.
  FilePath added_files = {};
  /// Filled in in the files under `home`. A learner's "{{n}}" is a nested list, and stays.
  Constants constants = {};
  FilePath home = {};
};

/// What a test gives a program beside its standard input.
struct Extras {
  std::vector<std::string> arguments = {};
  /// These lie where it runs.
  Bundle files = {};
};

struct Source {
  enum class Build {
    contest,
    /// For validators and checkers, which take longer to optimise than to run.
    quick,
    /// With ASan, UBSan and line numbers.
    sanitized,
  };

  /// A file, or a folder of files.
  FilePath path;
  /// Null to go by the extension. A file of no known language must be executable.
  const Language* language = nullptr;
  /// Tried before the language's own.
  std::string dialect = {};
  Build build = Build::contest;
  Harness harness = {};
  std::vector<FilePath> include_folders = {};
  /// Whether the files of a folder also lie where it runs.
  bool runs_among_its_files = false;
};

struct Program {
  /// The source's file name, safe to print.
  std::string name;
  /// Null for a bare executable or command.
  const Language* language = nullptr;
  /// May hold "{memory}".
  std::vector<std::string> command = {};
  /// Starts a fork server for the same program; empty where there is none.
  std::vector<std::string> server_command = {};
  bool users_environment = false;
  /// Empty for a whole program.
  Signature function = {};
  /// The main source as UTF-8, and its path in the program's own messages.
  std::string text = {};
  FilePath main_file = {};
  /// These lie where it runs.
  Bundle working_files = {};

  [[nodiscard]] Family family() const {
    return language == nullptr ? Family::other : language->family;
  }
  [[nodiscard]] bool is_function() const { return !function.name.empty(); }

  /// With the contest's stack, and a quota a little above `limits`, so that a run that is only just
  /// too slow can end by itself.
  [[nodiscard]] Launch launch(const Limits& limits) const;

  /// Gives it `input`, in the form that its driver reads if it is a function.
  Execution run(Launch launch, std::string_view input, const Extras& extras, Runner& runner) const;

  /// A compiler's or a traceback's text, with the user's file name for that of the copy.
  [[nodiscard]] std::string in_users_terms(std::string_view message) const;
};

}  // namespace puli::judge
