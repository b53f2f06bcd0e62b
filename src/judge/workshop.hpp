// Where one judging happens: a scratch folder, a runner for each thread, and the toolchains.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/scratch_folder.hpp"
#include "judge/languages/language.hpp"
#include "judge/process/runner.hpp"

namespace puli::judge {

class Workshop {
 public:
  /// Throws CannotFinish, having run nothing, if a sandbox is wanted and cannot be set up.
  Workshop(unsigned workers, bool sandboxed);

  [[nodiscard]] unsigned workers() const { return static_cast<unsigned>(runners_.size()); }
  Runner& runner(unsigned worker = 0) { return *runners_.at(worker); }
  [[nodiscard]] bool is_sandboxed() const { return sandbox_.has_value(); }

  // These may be called from any thread.

  /// A new folder that every runner can read.
  FilePath new_program_folder();
  /// The path of one of a language's programs. Throws CannotFinish, saying how to install it.
  FilePath tool(std::string_view name, const Language& language);
  /// Lets sandboxed programs read `path`.
  void show(const FilePath& path);
  /// Lets them run an executable, and read the installation that it belongs to.
  FilePath show_installed(const FilePath& executable);

 private:
  FilePath behind_shim(const FilePath& found, const Language& language);

  // The runners are destroyed, and their processes gone, before the folder is removed.
  ScratchFolder scratch_;
  std::optional<Sandbox> sandbox_;
  std::vector<std::unique_ptr<Runner>> runners_;
  std::atomic<int> programs_{0};
  std::mutex mutex_;
  std::map<std::string, FilePath, std::less<>> tools_;
};

}  // namespace puli::judge
