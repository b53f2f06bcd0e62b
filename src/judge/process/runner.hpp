// Runs one program at a time under a quota, by argument list, and captures what it writes.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "judge/process/protocol.hpp"
#include "judge/process/sandbox.hpp"

namespace puli::judge {

struct Launch {
  /// The first word is a path.
  std::vector<std::string> command;
  /// Standard input is a file in memory, so it can be opened again as /dev/stdin.
  std::string_view input = {};
  Quota quota;
  std::size_t most_output = std::size_t{256} << 20;
  /// Settings on top of a plain UTF-8 environment.
  std::vector<std::string> environment = {};
  /// Starts from the user's environment instead. It has no effect in a sandbox.
  bool users_environment = false;
  bool through_server = false;
  /// Keeps the files that the caller has put in `Runner::fresh_folder()`.
  bool keep_folder = false;
};

struct Execution : Reply {
  std::string output;
  /// The start and the end of standard error, however much was written.
  std::string errors;
  /// What was written to descriptor 3.
  std::string value;
  bool flooded = false;
  /// Through descriptor 0; opening /dev/stdin does not count.
  bool read_input = false;

  /// -1 unless the program ended by itself.
  [[nodiscard]] int exit_code() const;
  /// The signal that ended it, or 0.
  [[nodiscard]] int signal() const;
};

/// Not thread-safe: each thread has its own. No process outlives a `run`.
class Runner {
 public:
  /// `home` is a new folder for it alone. `sandbox` may be null.
  Runner(FilePath home, const Sandbox* sandbox);
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;
  ~Runner() { stop_warden(); }

  /// Starts the warden, if it is not running. Throws CannotFinish.
  void start();

  /// Where programs run. What a run left there stays until the next one.
  [[nodiscard]] const FilePath& folder() const { return folder_; }
  /// The same, emptied.
  const FilePath& fresh_folder();

  /// Throws on Ctrl-C, and where the machine fails, but for nothing that the program does.
  Execution run(const Launch& launch);

 private:
  [[nodiscard]] std::vector<std::string> environment_for(const Launch& launch) const;
  void capture(const Launch& launch, std::array<Descriptor, 3>& pipes, Execution& execution);
  void stop_warden();

  FilePath home_;
  FilePath folder_;
  const Sandbox* sandbox_;
  std::vector<std::string> warden_command_;
  pid_t warden_ = 0;
  Descriptor socket_;
};

}  // namespace puli::judge
