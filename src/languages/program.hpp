// A program that is ready to run.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "languages/source.hpp"
#include "process/runner.hpp"

namespace puli::languages {

/// What a test gives a program beside its input.
struct Extras {
  process::Words arguments = {};
  /// These lie where it runs.
  process::Bundle files = {};
};

/// One run of a program.
struct Invocation {
  enum class Mode {
    /// As the contest would run it.
    ordinary,
    /// Through Program::fast_command. The result may differ from an ordinary run's.
    fast,
    /// For process::opened_files.
    traced,
  };

  std::string_view input = {};
  Extras extras = {};
  /// See Program::needs_answer_lengths.
  std::string_view answer = {};
  /// The quota is a little above them, so that a run that is only just too slow can end by itself.
  Limits limits = {};
  std::size_t most_output = std::size_t{256} << 20;
  /// See Language::hash_seed_variable.
  std::uint32_t hash_seed = 0;
  Mode mode = Mode::ordinary;
  /// See Launch::bring_back.
  std::optional<std::string> bring_back = std::nullopt;
};

/// Its `output` is the answer, by whichever way that came.
struct RunResult : process::Execution {
  /// Standard output, where the answer is a returned value or a file.
  std::string other_output;
};

struct Program {
  /// The source's file name, safe to print.
  std::string name;
  /// Null for a bare executable or command.
  const Language* language = nullptr;
  /// May hold "{memory}".
  process::Words command = {};
  /// Starts a server that runs the same program many times; empty where there is none.
  process::Words fast_command = {};
  /// Empty for a whole program. A function's driver reads the arguments from standard input and
  /// writes the return value to the side channel, so that debugging prints do no harm.
  Signature function = {};
  /// See Built::declared.
  std::string declared = {};
  /// The one in which it compiled.
  std::string dialect = {};
  /// Whether the driver reads the arguments as `as_tokens` writes them, and not as JSON.
  bool takes_tokens = false;
  /// The function returns a list without its length, so the driver takes that from the answer.
  bool needs_answer_lengths = false;
  NamedFiles named_files = {};
  /// The main source as UTF-8, and its path in the program's own messages.
  std::string text = {};
  FilePath main_file = {};
  /// These lie where it runs.
  process::Bundle working_files = {};
  /// Whether Invocation::hash_seed can change what it does.
  bool has_hash_seed = false;
  /// See Project::lacks_neighbours.
  bool lacks_neighbours = false;
  /// Of all that it was built from. 0 for what a script built, and for a bare command.
  std::size_t build_hash = 0;

  [[nodiscard]] bool is_function() const { return !function.name.empty(); }

  RunResult run(const Invocation& invocation, process::Runner& runner) const;

  /// A traceback's text, with the user's file name for that of the copy.
  [[nodiscard]] std::string in_users_terms(std::string_view message) const;
};

}  // namespace puli::languages
