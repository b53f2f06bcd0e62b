// All that puli knows of one programming language. Each has a folder here that fills this in, and a
// line in CMakeLists.txt; no other code asks which language it is dealing with.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "base/path.hpp"
#include "languages/diagnostics.hpp"
#include "languages/signature.hpp"
#include "sites/site.hpp"

namespace puli::languages {

class Compiler;
struct Built;
struct Executable;
struct Outline;
struct Project;

/// A program of the user's toolchain.
struct Tool {
  /// The names to look for on PATH, the best first, with blanks between.
  std::string_view names = {};
  /// The Debian package that holds it.
  std::string_view package = {};
  /// Arguments that make it print where it is installed, and what to add to that to get its path.
  /// They find the real program behind a version manager's stand-in.
  std::vector<std::string_view> where_arguments = {};
  std::string_view path_suffix = {};
};

/// Advice for a compiler's or a runtime's message that holds `sign`.
struct Hint {
  std::string_view sign;
  const Message* advice;
};

/// How a runtime reports a crash on standard error.
struct ErrorFormat {
  /// Whether a report begins at this line. What comes before it is the program's own printing.
  bool (*starts_report)(std::string_view line) = nullptr;
  /// The lines of a report that hold any of these are about the runtime, and are left out.
  std::vector<std::string_view> foreign_lines = {};
  /// Whether the place of the crash comes last in a report, and not first.
  bool ends_with_crash = false;
  /// Signs of a refused allocation, which never shows in the measured memory.
  std::vector<std::string_view> out_of_memory = {};
  std::vector<Hint> hints = {};
  /// Part of what it says when the whole stack is used up.
  std::string_view full_stack = {};
};

/// How a source asks for a file that lies outside its own folder, which puli does not copy.
struct OutsideImport {
  /// In the message of the compiler or runtime that misses it.
  std::string_view sign = {};
  /// A regular expression for the source.
  std::string_view pattern = {};
};

/// How an Outline is read. The kinds of node are those of Diagnostics::grammar.
struct Outlining {
  /// A regular expression for code that reads standard input.
  std::string_view reading;
  std::string_view parameter_lists = {};
  std::string_view classes = {};
  std::string_view namespaces = {};
  std::string_view package = {};
  /// For a language that has functions to call, and no grammar here.
  void (*find_functions)(Outline&) = nullptr;
};

struct Reordered {
  std::string text;
  /// Of the first call that was changed.
  int line = 0;
};

/// For the workbench's editor.
struct Editing {
  /// CodeMirror's name for its syntax.
  std::string_view mode = {};
  /// A regular expression of JavaScript's that matches its sources, and no other language's.
  std::string_view sign = {};
  std::string_view empty_program = {};
  /// As Programmers writes it.
  std::string (*empty_function)(const Signature&) = nullptr;
};

/// Lists are words with blanks between. In the commands, {compiler} and {runtime} are those tools,
/// {sources} the source files, {main} the main one, {dialect} one of the dialects, {dir} the built
/// program's folder, {entry} the file or class to start, {memory} the memory limit in MB, and
/// {compile_flags} and {run_flags} the site's.
struct Language {
  std::string_view name;
  std::string_view title;
  std::string_view aliases = {};
  std::string_view extensions;
  /// Where this is another implementation of a language: the name of that one.
  std::string_view implements = {};

  Tool compiler;
  /// Left empty where the compiler runs programs too.
  Tool runtime = {};
  /// Tried in this order until one compiles: learners chose theirs on the contest's site.
  std::string_view dialects = {};
  /// For an interpreted language, this checks the syntax. It may write the files that it read to
  /// descriptor 3; see outside_files.hpp.
  std::string_view compile_command;
  std::string_view run_command;
  /// NAME=VALUE settings for both.
  std::string_view environment = {};
  /// The setting that fixes the order of hashed collections, where that varies between runs.
  std::string_view hash_seed_variable = {};
  /// A program that prints 7. Nobody is blamed for a failure unless this one builds and runs.
  std::string_view self_test;
  /// Distributions ship some toolchains in versions that are years behind every site's.
  std::vector<sites::Feature> recent_features = {};
  /// The language whose times on efficiency tests hold for this one, and in that language the
  /// source of a function `solution(n)` that does a fixed piece of work. Changing that work makes
  /// the catalogue's times wrong until bench/efficiency.py has measured them again.
  std::string_view timed_as = {};
  std::string_view yardstick = {};
  /// A function's numbers arrive as doubles, whatever their size.
  bool has_only_doubles = false;
  /// What a crash says just before the name of a library that is not installed.
  std::string_view missing_library = {};

  /// Signs in a compiler's message that a definition may stand in another file.
  std::vector<std::string_view> undefined_name = {};
  OutsideImport outside_import = {};
  ErrorFormat errors = {};
  Outlining outlining;
  /// Without a grammar, `puli why` cannot read the source.
  Diagnostics diagnostics = {};
  Editing editing = {};

  // The rest is null where the commands above say it all.

  /// Adds the files that a build needs beside the user's, such as a driver that calls a function.
  void (*add_files)(Project&) = nullptr;
  /// Compiles, and finds out whether the source defines the problem's function.
  Built (*compile)(Compiler&) = nullptr;
  /// Points a built program in `folder` at its driver and its fast path.
  void (*set_up)(Executable&, const FilePath& folder) = nullptr;
  /// A call of the program's function that can be pasted into its source. Null for a language in
  /// which puli calls no function.
  std::string (*write_call)(const Executable&, std::string_view arguments) = nullptr;
  /// For a language with a sanitized build: what its report on a crash says, and about which line.
  std::optional<std::string> (*read_sanitizer_report)(const Executable&,
                                                      std::string_view errors) = nullptr;
  /// For a language of GCC's: where the source has a call whose arguments may affect each other,
  /// the same source with them evaluated from left to right.
  std::optional<Reordered> (*as_clang_reads)(const std::string& text) = nullptr;
  /// For a language that a browser cannot run: one source that holds `code` at its own line numbers
  /// and a harness, which runs it on `data`. app/self_check.cpp says what that holds.
  std::string (*write_self_check)(std::string code, std::string_view data) = nullptr;

  /// Whether sources of the two are written alike.
  [[nodiscard]] bool shares_syntax_with(const Language* other) const {
    const auto base = [](const Language& one) {
      return one.implements.empty() ? one.name : one.implements;
    };
    return other != nullptr && base(*this) == base(*other);
  }
};

const std::vector<Language>& all_languages();

/// The source that a learner starts from: the empty `function`, or without one an empty program.
std::string starter(const Language& language, const Signature& function);

/// By name or alias; null for none.
const Language* find_language(std::string_view name);
/// Like `find_language`, but throws BadInput with the nearest name.
const Language& language_named(std::string_view name);
/// By extension; null for none.
const Language* language_of(const FilePath& file);
/// By extension: the name of a language that the sites take and puli does not, or nothing.
std::string_view foreign_language_of(const FilePath& file);

}  // namespace puli::languages
