#include "judge/process/sandbox.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "judge/messages.hpp"
#include "judge/process/protocol.hpp"

namespace puli::judge {
namespace {

namespace fs = std::filesystem;

constexpr std::array kSystemFolders{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/opt"};
/// Of /etc only what compilers and runtimes read.
constexpr std::array kSettings{"alternatives", "ld.so.", "java", "python", "pypy", "localtime"};

std::vector<std::string_view> fields_of(std::string_view text) {
  std::vector<std::string_view> fields;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(':');
    fields.push_back(text.substr(0, end));
  }
  return fields;
}

bool is_system(const FilePath& path) {
  return std::ranges::any_of(kSystemFolders,
                             [&](const char* folder) { return is_within(path, folder); });
}

}  // namespace

std::vector<FilePath> home_folders() {
  std::vector<FilePath> homes;
  const auto add = [&](const FilePath& home) {
    if (home.is_absolute() && is_folder(home) && fs::canonical(home) != "/")
      homes.push_back(fs::canonical(home));
  };
  if (const char* home = std::getenv("HOME")) add(home);
  // Not getpwuid, which a static executable cannot rely on.
  const std::string accounts = is_file("/etc/passwd") ? read_file("/etc/passwd") : "";
  for (const std::string_view line : lines_of(accounts)) {
    const auto fields = fields_of(line);
    if (fields.size() > 5 && to_integer(fields[2]) == getuid()) add(fields[5]);
  }
  return homes;
}

std::vector<FilePath> find_on_path(const std::string& name) {
  std::vector<FilePath> found;
  const auto consider = [&](const FilePath& path) {
    if (is_file(path) && access(path.c_str(), X_OK) == 0) found.push_back(fs::absolute(path));
  };
  const char* setting = std::getenv("PATH");
  if (name.find('/') != std::string::npos) {
    consider(name);
  } else {
    for (const std::string_view folder : fields_of(setting == nullptr ? "/usr/bin:/bin" : setting))
      consider(FilePath(folder) / name);
  }
  return found;
}

Sandbox::Sandbox(FilePath programs) : shown_{std::move(programs)} {
  const std::vector<FilePath> found = find_on_path("bwrap");
  if (found.empty())
    throw CannotFinish(msg::no_sandbox(msg::missing_tool("bwrap", "--sandbox", "bubblewrap")));
  bubblewrap_ = found.front();
  for (const char* folder : kSystemFolders)
    system_.insert(system_.end(), {"--ro-bind-try", folder, folder});
  for (const FilePath& entry : entries_of("/etc")) {
    const auto is_wanted = [&](const char* start) {
      return entry.filename().string().starts_with(start);
    };
    if (std::ranges::any_of(kSettings, is_wanted))
      system_.insert(system_.end(), {"--ro-bind-try", entry, entry});
  }
  for (const FilePath& home : home_folders()) {
    if (is_system(home)) system_.insert(system_.end(), {"--tmpfs", home});
  }
}

void Sandbox::show(const FilePath& path) {
  const auto holds_path = [&](const FilePath& folder) { return is_within(path, folder); };
  if (is_system(path) && std::ranges::none_of(home_folders(), holds_path)) return;
  const std::lock_guard lock(mutex_);
  if (std::ranges::none_of(shown_, holds_path)) shown_.push_back(path);
}

std::vector<std::string> Sandbox::warden_command(const FilePath& folder) const {
  // As process 1 the warden cannot be killed from inside, and its end is the end of all the rest.
  std::vector<std::string> command{bubblewrap_,     "--unshare-all", "--as-pid-1",
                                   "--new-session", "--cap-drop",    "ALL"};
  command.insert(command.end(), system_.begin(), system_.end());
  command.insert(command.end(),
                 {"--proc", "/proc", "--dev", "/dev", "--size", "268435456", "--tmpfs", "/tmp"});
  const std::lock_guard lock(mutex_);
  for (const FilePath& path : shown_) command.insert(command.end(), {"--ro-bind", path, path});
  command.insert(command.end(), {"--bind", folder, folder, "--ro-bind",
                                 fs::read_symlink("/proc/self/exe"), "/.puli", "--remount-ro", "/",
                                 "--chdir", "/", "/.puli", std::string(kWardenArgument)});
  return command;
}

}  // namespace puli::judge
