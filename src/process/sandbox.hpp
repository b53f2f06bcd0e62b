// Isolation by bubblewrap. The supervisor itself runs inside, so a test costs nothing extra.
#pragma once

#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace puli::process {

class Sandbox {
 public:
  /// `programs` is shown read-only. Throws CannotFinish where bubblewrap is missing.
  explicit Sandbox(FilePath programs);

  /// Shows one more file or folder, read-only, to the supervisors that start from now on.
  void show(const FilePath& path);
  /// Shows an executable with the installation that it belongs to, and returns the path to start
  /// it by.
  FilePath show_installed(const FilePath& executable);

  /// The command that starts a supervisor that can write to `folder` and to nothing else of the
  /// machine.
  [[nodiscard]] std::vector<std::string> supervisor_command(const FilePath& folder) const;

  /// What to tell the user when that command fails with `complaint`.
  [[nodiscard]] std::string explain_failure(std::string_view complaint) const;

 private:
  std::string bubblewrap_;
  std::vector<std::string> system_;
  mutable std::mutex mutex_;
  std::vector<FilePath> shown_;
};

}  // namespace puli::process
