// Isolation by bubblewrap. The warden itself runs inside, so a test costs nothing extra.
#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace puli::judge {

class Sandbox {
 public:
  /// `programs` is shown read-only. Throws CannotFinish where bubblewrap is missing.
  explicit Sandbox(FilePath programs);

  /// Shows one more file or folder, read-only, to the wardens that start from now on.
  void show(const FilePath& path);

  /// The command that starts a warden that can write to `folder` and to nothing else of the
  /// machine.
  [[nodiscard]] std::vector<std::string> warden_command(const FilePath& folder) const;

 private:
  std::string bubblewrap_;
  std::vector<std::string> system_;
  mutable std::mutex mutex_;
  std::vector<FilePath> shown_;
};

/// HOME, and the account's own home where that differs.
std::vector<FilePath> home_folders();

/// Every executable called `name` on PATH, in its order; or `name` itself if it has a slash.
std::vector<FilePath> find_on_path(const std::string& name);

}  // namespace puli::judge
