#include "judge/workshop.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/strings.hpp"
#include "judge/messages.hpp"

namespace puli::judge {
namespace {

namespace fs = std::filesystem;

bool is_in_a_home(const FilePath& path) {
  return std::ranges::any_of(home_folders(),
                             [&](const FilePath& home) { return is_within(path, home); });
}

}  // namespace

Workshop::Workshop(unsigned workers, bool sandboxed) {
  make_folders(scratch_.path() / "programs");
  if (sandboxed) sandbox_.emplace(scratch_.path() / "programs");
  for (unsigned worker = 0; worker < workers; ++worker) {
    runners_.push_back(std::make_unique<Runner>(scratch_.path() / std::to_string(worker),
                                                sandboxed ? &*sandbox_ : nullptr));
  }
  runner().start();
}

FilePath Workshop::new_program_folder() {
  return scratch_.path() / "programs" / std::to_string(programs_++);
}

void Workshop::show(const FilePath& path) {
  if (sandbox_) sandbox_->show(path);
}

FilePath Workshop::show_installed(const FilePath& executable) {
  if (!sandbox_) return executable;
  const FilePath real = fs::canonical(executable);
  // PREFIX/bin/tool needs its PREFIX, unless that is a place where people keep other things too.
  const FilePath prefix = real.parent_path().parent_path();
  const bool is_shared = std::ranges::any_of(home_folders(), [&](const FilePath& home) {
    return is_within(home, prefix) || prefix == home / ".local";
  });
  const bool is_installation =
      real.parent_path().filename() == "bin" && is_folder(prefix / "lib") && !is_shared;
  sandbox_->show(is_installation ? prefix : real);
  // Some tools act on the name by which they are called.
  const bool link_is_shown = is_within(executable, "/usr") || is_within(executable, "/bin");
  return link_is_shown ? executable : real;
}

FilePath Workshop::tool(std::string_view name, const Language& language) {
  const std::lock_guard lock(mutex_);
  if (const auto known = tools_.find(name); known != tools_.end()) return known->second;
  std::vector<FilePath> found = find_on_path(std::string(name));
  if (found.empty()) throw CannotFinish(msg::missing_tool(name, language.title, language.package));
  // The system's own keeps the sandbox clear of the home folder.
  if (sandbox_)
    std::ranges::stable_partition(
        found, [](const FilePath& path) { return !is_in_a_home(fs::canonical(path)); });
  return tools_[std::string(name)] = show_installed(behind_shim(found.front(), language));
}

/// A version manager's stand-in (pyenv, asdf, rustup) is slow and needs the user's settings, so the
/// real program is asked for once. This runs the user's own toolchain on no foreign code.
FilePath Workshop::behind_shim(const FilePath& found, const Language& language) {
  const bool is_rustup = language.name == "rust" && is_file(found.parent_path() / "rustup");
  if (!is_rustup && found.parent_path().filename() != "shims") return found;
  std::vector<std::string> question;
  if (is_rustup) question = {found.parent_path() / "rustup", "which", "rustc"};
  if (language.family == Family::python)
    question = {found, "-c", "import sys; print(sys.executable)"};
  if (language.family == Family::javascript) question = {found, "-p", "process.execPath"};
  if (question.empty()) return found;
  Runner runner(scratch_.path() / "toolchain", nullptr);
  const FilePath real = trim(
      runner
          .run(
              {.command = question, .quota = {30, 30, 1024 * kMegabyte}, .users_environment = true})
          .output);
  return is_file(real) ? real : found;
}

}  // namespace puli::judge
