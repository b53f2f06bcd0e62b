// Running one program under a quota, by argument list, and capturing what it writes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/bundle.hpp"
#include "base/message.hpp"
#include "base/path.hpp"
#include "base/strings.hpp"
#include "base/worker.hpp"

namespace puli::platform {

struct Quota {
  double cpu_seconds = 0;
  /// CPU time plus the time spent asleep or blocked. Waiting for a free core does not count, so a
  /// busy machine does not use it up.
  double elapsed_seconds = 0;
  /// Resident bytes.
  std::uint64_t memory = 0;
  /// 0 leaves the usual one.
  std::uint64_t stack = 0;
};

struct Launch {
  /// The first word is a path.
  Words command;
  /// Standard input is a file in memory, so it can be opened again as /dev/stdin.
  std::string_view input = {};
  Quota quota = {};
  std::size_t most_output = std::size_t{256} << 20;
  /// A lower limit for standard output alone, where the answer comes by the side channel.
  std::size_t most_prints = SIZE_MAX;
  /// NAME=VALUE, on top of the user's environment, or in a sandbox on top of a plain one.
  Words environment = {};
  /// `command` starts a server, which is kept for later launches with the same command and
  /// environment. The protocol is in supervisor.cpp.
  bool through_server = false;
  /// These lie in the working folder, which is otherwise empty.
  Bundle files = {};
  /// A file or folder of the working folder to bring back after the run; "" is all of it.
  std::optional<std::string> bring_back = std::nullopt;
  /// Runs there instead, for a question to the user's own toolchain.
  FilePath users_folder = {};
  /// A compiler or the like. Confined, it can still keep a cache and change a file's mode.
  bool is_tool = false;
};

/// How a run ended, and what it used.
struct Ending {
  /// Why it was stopped. `starved` is for a machine so busy that the run made no headway.
  enum class Stop : int { none, cpu, idle, memory, starved, asked };

  int start_error = 0;  ///< An `errno` if the program could not be started.
  int status = 0;       ///< As from `wait`.
  Stop stop = Stop::none;
  double cpu_seconds = 0;
  double wall_seconds = 0;
  /// The part of the wall time in which no thread wanted a core.
  double idle_seconds = 0;
  std::uint64_t peak_memory = 0;
  /// The hard limits that puli inherited from `ulimit -v` or `-d`, `-s` and `-t`, and so could not
  /// lift for the program; 0 for none.
  std::uint64_t address_space_cap = 0;
  std::uint64_t stack_cap = 0;
  std::uint64_t cpu_seconds_cap = 0;
};

struct Execution : Ending {
  std::string output;
  /// The start and the end of standard error, however much was written.
  std::string errors;
  std::size_t error_bytes = 0;
  /// What was written to descriptor 3.
  std::string side_channel;
  /// See Launch::bring_back. The names are relative to the working folder.
  Bundle files;
  /// It wrote more than the launch allows.
  bool flooded = false;
  /// Through descriptor 0; opening /dev/stdin does not count.
  bool read_input = false;
  /// A write or a connection may have failed only because puli refused it.
  bool was_confined = false;
  /// What it ran out of or asked for, which the site has and this machine lacks: a sentence. How it
  /// ended then says nothing about the program.
  std::string lack = {};
  /// The machine may be this many times slower than the site's, and `cpu_seconds` allows for that.
  double slowdown = 1;

  /// -1 unless the program ended by itself.
  [[nodiscard]] int exit_code() const;
  /// The signal that ended it, or 0.
  [[nodiscard]] int signal() const;
};

/// Not thread-safe: each thread has its own. No process outlives a `run`.
class Runner {
 public:
  virtual ~Runner() = default;

  /// Throws Stopped, and CannotFinish where the machine fails, but nothing for what the program
  /// does.
  Execution run(const Launch& launch);
  void stop_on(StopToken stop) { stop_ = std::move(stop); }

  [[nodiscard]] const StopToken& stop() const { return stop_; }

  /// The working folder of its programs. What a run left there stays until the next one.
  [[nodiscard]] virtual FilePath folder() const = 0;

 private:
  /// Ends the program soon after `stop` is stopped.
  virtual Execution execute(const Launch& launch, const StopToken& stop) = 0;

  StopToken stop_;
};

enum class Confinement {
  none,
  /// Programs write only in their scratch folder, and reach no network.
  guard,
  /// They see neither the user's files nor the user's environment either.
  sandbox,
};

/// A runner for each worker, and the scratch folder in which their programs live. It serves one job
/// at a time, from any of its threads; jobs that run side by side each have their own.
class Runners {
 public:
  virtual ~Runners() = default;

  virtual Runner& runner(unsigned worker) = 0;
  /// One more, whose folder stays as its last run left it.
  virtual std::unique_ptr<Runner> extra_runner() = 0;
  /// The same under the guard, where the others are in the sandbox. It is for the user's own
  /// toolchain alone.
  virtual std::unique_ptr<Runner> runner_outside_sandbox() { return extra_runner(); }
  /// A new folder that every runner can read.
  virtual FilePath new_program_folder() = 0;

  /// Where a guard was wanted and the system offers none: how to get one.
  [[nodiscard]] virtual std::optional<std::string> missing_guard() const { return std::nullopt; }
  [[nodiscard]] virtual bool is_sandboxed() const { return false; }
  /// What a program in `language` may fail on the site, though it passes every test here.
  [[nodiscard]] virtual std::vector<Note> caveats(std::string_view /*language*/) const {
    return {};
  }
  /// Lets sandboxed programs read `path`.
  virtual void show(const FilePath& /*path*/) {}
  /// Lets them run `executable`, and returns the path to start it by.
  virtual FilePath show_installed(const FilePath& executable) { return executable; }
};

}  // namespace puli::platform
