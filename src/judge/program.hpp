// All that the judge and `why` know of running code. A process is one such program, its fast path
// another, and so is a function in memory.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "base/strings.hpp"
#include "base/worker.hpp"
#include "judge/verdict.hpp"

namespace puli::judge {

/// At the start of an argument, it stands for the full path of the folder where the program runs.
inline constexpr std::string_view kWorkingFolder = "{working folder}/";

/// What a test gives a program beside its input.
struct Extras {
  Words arguments = {};
  /// These lie where it runs.
  Bundle files = {};
  /// For a function: it is first called with each of these, in the same process.
  Words earlier_inputs = {};
  /// For a function: its file's own calls of it are made, and not skipped.
  bool runs_test_code = false;
  /// For a function: what it prints is thrown away, at as little cost as the language allows.
  bool is_quiet = false;

  [[nodiscard]] bool need_own_process() const {
    return !arguments.empty() || !earlier_inputs.empty() || runs_test_code || is_quiet;
  }
};

/// One run of a program.
struct Invocation {
  std::string_view input = {};
  Extras extras = {};
  /// A C function returns a list without its length, which is then taken from this.
  std::string_view answer = {};
  Limits limits = {};
  /// A run that ends by itself within this much more time has no time-out.
  double grace_seconds = 0;
  /// Ends a run that takes this much memory, while the runtime is still told of the whole limit.
  std::optional<double> most_megabytes = std::nullopt;
  std::size_t most_output = 256 * kMegabyte;
  /// See Program::Facts::hash_seed_variable.
  std::uint32_t hash_seed = 0;
  /// A file or folder that it leaves where it runs, for Outcome::files.
  std::optional<std::string> bring_back = std::nullopt;
};

/// For a function: an input with the parameters' names, and a call with it in the program's
/// language.
struct Call {
  std::string named_input = {};
  std::string source = {};
};

/// What a program does with files, where that is why it failed. One of the two is set.
struct FileTrouble {
  /// It reads or writes a file in place of the standard streams: a reason that says so.
  std::string misuse = {};
  /// puli's confinement refused it something, so the failure is not known to be the program's.
  std::string refusal = {};
};

enum class Build {
  contest,
  /// For programs that take longer to optimise than to run.
  quick,
  /// With ASan, UBSan and line numbers.
  sanitized,
  /// Quick, and with the probe that `why` needs.
  probed,
};

/// Holds the compiler's message, raw.
struct CompileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Thrown by a fast path that cannot run its program.
struct FastPathRefused {};

/// Thread-safe, given a worker for each thread. Only `run` must be provided.
class Program {
 public:
  struct Facts {
    /// Safe to print.
    std::string name = {};
    std::string language = {};
    /// The main source, where there is one.
    std::string text = {};
    bool is_function = false;
    Allowance allowance = {};
    /// Where Invocation::hash_seed can change what it does: the setting by which a user fixes that.
    std::string hash_seed_variable = {};
    /// Of all that it was built from, or 0.
    std::size_t build_hash = 0;
    bool has_sanitizers = false;
    /// Where an edited copy could harm the user's files: how to get confinement.
    std::optional<std::string> missing_guard = std::nullopt;
    /// See Site::shares_process.
    bool shares_process = false;
    /// For a function that can neither be given nor return every whole number above 2^53.
    bool has_only_doubles = false;
    /// For a function whose calls are timed: the language whose times it is held against.
    std::string timed_as = {};
    /// For a function: its parameters' names, with blanks between them.
    std::string parameters = {};
    /// What passing every test does not show.
    std::vector<Note> caveats = {};
    /// Where the site's compiler may read the source in another way: the source rewritten to mean
    /// that here, and what to say if this passes a test that the source fails.
    std::string text_as_on_site = {};
    std::optional<Note> differs_on_site = std::nullopt;
  };

  explicit Program(Facts facts) : facts(std::move(facts)) {}
  virtual ~Program() = default;

  /// The verdict is from the limits and the ending alone: `accepted` means that the output is yet
  /// to be checked. Throws Stopped, and CannotFinish where the machine may be the cause.
  virtual Outcome run(const Invocation& invocation, const Worker& worker) const = 0;

  /// The same program in a runtime that is kept warm, or null. It takes no arguments, and its
  /// results may differ.
  [[nodiscard]] virtual const Program* fast_path() const { return nullptr; }

  /// Call it before the program is blamed for `failure`. Throws CannotFinish if what runs it is
  /// broken, or lacks something that the site has.
  virtual void vouch_for(const Outcome& /*failure*/, const Limits&, const Worker&) const {}

  /// The time that a fixed piece of work takes in its language, on this machine and just now. The
  /// times that pass an efficiency test are multiples of it. Only where `timed_as` is set.
  [[nodiscard]] virtual double yardstick_seconds(const Worker&) const { return 0; }

  /// Where the answer did not come by the way that the problem wants: why.
  [[nodiscard]] virtual std::optional<std::string> why_no_answer(
      const Outcome&, std::string_view /*answer*/) const {
    return std::nullopt;
  }
  /// It may run the program again, for a second at most.
  virtual std::optional<FileTrouble> file_trouble(const Outcome& /*failure*/, const Invocation&,
                                                  const Worker&) const {
    return std::nullopt;
  }
  /// What a sanitized build of this source, or of `text`, objects to.
  virtual std::optional<std::string> sanitizer_finding(const std::optional<std::string>& /*text*/,
                                                       const Invocation&, const Worker&) const {
    return std::nullopt;
  }
  [[nodiscard]] virtual Call call_with(const std::string& /*input*/) const { return {}; }

  /// The program that `text` makes in place of the main source; null where none can be built.
  /// Throws CompileError.
  virtual std::shared_ptr<const Program> edited(const std::string& /*text*/, Build,
                                                const Worker&) const {
    return nullptr;
  }

  const Facts facts;
};

}  // namespace puli::judge
