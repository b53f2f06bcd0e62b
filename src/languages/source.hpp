// A program's source, and what its problem adds to it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "languages/constants.hpp"
#include "languages/language.hpp"
#include "languages/signature.hpp"
#include "process/bundle.hpp"

namespace puli::languages {

/// For a contest whose programs read and write files. An empty name means the standard stream.
struct NamedFiles {
  std::string input = {};
  std::string output = {};
  /// The program may use the standard streams instead.
  bool are_optional = false;
};

/// What a problem adds to every solution, the learner's and its own.
struct Harness {
  /// Called through a driver, if the source defines it.
  Signature function = {};
  NamedFiles named_files = {};
  /// A folder with a folder for each language, and "default" for the others. Those files are built
  /// with the source and lie where it runs; one called main or __main__ is started in its place.
  FilePath added_files = {};
  /// Filled in in the files under `home`. A learner's "{{n}}" is a nested list, and stays.
  Constants constants = {};
  FilePath home = {};
};

struct Source {
  enum class Build {
    contest,
    /// For programs that take longer to optimise than to run.
    quick,
    /// With ASan, UBSan and line numbers.
    sanitized,
    /// Quick, and with the probe of diagnostics.hpp.
    probed,
  };

  /// A file, or a folder of files.
  FilePath path;
  /// Null to go by the extension. A file of no known language must be executable.
  const Language* language = nullptr;
  /// Tried before the language's own.
  std::string dialect = {};
  /// The file or class of a folder to start, where its metadata says.
  std::string entry = {};
  Build build = Build::contest;
  Harness harness = {};
  std::vector<FilePath> include_folders = {};
  /// They lie beside it when it is built, and hide any others of their names.
  process::Bundle headers = {};
  /// Whether the files of a folder also lie where it runs.
  bool runs_among_its_files = false;
  /// The text of a source that is no file. `path` is then only its name.
  std::optional<std::string> text = std::nullopt;
  /// Takes the place of the main file's text. Such a build is an experiment: it is tried in one
  /// dialect, and is not cached.
  std::optional<std::string> edited_text = std::nullopt;
};

}  // namespace puli::languages
