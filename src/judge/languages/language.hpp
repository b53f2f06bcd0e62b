// The one table of programming languages.
#pragma once

#include <span>
#include <string_view>

#include "base/files.hpp"

namespace puli::judge {

struct Limits {
  double seconds = 2;
  double megabytes = 256;
};

/// The extra time and memory that the contest gives a slower language.
struct Allowance {
  Limits factor{1, 1};
  Limits extra{0, 0};

  [[nodiscard]] Limits applied_to(const Limits& stated) const {
    return {stated.seconds * factor.seconds + extra.seconds,
            stated.megabytes * factor.megabytes + extra.megabytes};
  }
};

/// Languages of one family share their way to find `main`, to call a function, and to report
/// errors.
enum class Family { c, cpp, python, java, javascript, other };

/// Lists are words with blanks between. In the commands, {tool} and {runtime} are those programs,
/// {sources} the source files, {dialect} one of the dialects, {dir} the built program's folder,
/// {main} its main file or class, and {memory} the memory limit in MB.
struct Language {
  std::string_view name;
  std::string_view title;
  Family family;
  std::string_view aliases;
  std::string_view extensions;
  std::string_view tool;
  std::string_view runtime;
  std::string_view package;  ///< Debian's.
  /// Tried in this order until one compiles: learners chose theirs on the contest's site.
  std::string_view dialects;
  std::string_view build;
  std::string_view run;
  Allowance allowance;
};

std::span<const Language> all_languages();

/// By name or alias; null for none.
const Language* find_language(std::string_view name);
/// Like `find_language`, but throws BadInput with the nearest name.
const Language& language_named(std::string_view name);
/// By extension; null for none.
const Language* language_of(const FilePath& file);

}  // namespace puli::judge
