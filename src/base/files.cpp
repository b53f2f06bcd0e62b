#include "base/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "base/descriptor.hpp"
#include "base/display.hpp"
#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/messages.hpp"
#include "base/output.hpp"

namespace puli {
namespace {

namespace fs = std::filesystem;

constexpr int kMostLinks = 40;

[[noreturn]] void fail_write(const FilePath& path, int error) {
  throw_if_interrupted();
  throw CannotFinish(msg::cannot_write(visible(path.string()), system_reason(error)));
}

/// Returns 0 or the `errno` of the step that failed.
int write_bytes(const FilePath& path, std::string_view bytes, int flags, mode_t mode) {
  const int fd = open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, mode);
  if (fd < 0) return errno;
  const int error = write_all(fd, bytes);
  return close(fd) != 0 && error == 0 ? errno : error;
}

/// Writes beside `path` and then renames. Returns 0 or an `errno`.
int publish(const FilePath& path, std::string_view bytes, bool overwrite) {
  static std::atomic<int> serial{0};
  const FilePath draft = path.parent_path() / formatted(".puli-{0}-{1}", getpid(), serial++);
  unlink(draft.c_str());  // Left by a killed process that had this id.
  int error = write_bytes(draft, bytes, O_CREAT | O_EXCL, 0666);
  const unsigned flags = overwrite ? 0 : RENAME_NOREPLACE;
  if (error == 0 && renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, path.c_str(), flags) != 0) {
    error = errno;
    // Some file systems cannot rename without replacing, but can link.
    if (error == EINVAL && !overwrite) error = link(draft.c_str(), path.c_str()) == 0 ? 0 : errno;
  }
  unlink(draft.c_str());
  return error;
}

}  // namespace

std::string read_file(const FilePath& path, std::size_t most) {
  const auto fail = [&](int error) {
    throw_if_interrupted();
    throw BadInput(msg::cannot_read(visible(path.string()), system_reason(error)));
  };
  const auto refuse = [&] {
    throw BadInput(msg::cannot_read(visible(path.string()), msg::over_bytes(grouped(most))));
  };
  // Standard input may be a socket, which cannot be opened by name.
  const Descriptor file(path == "/dev/stdin" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                             : open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status = {};
  if (!file || fstat(file.get(), &status) != 0) fail(errno);
  if (static_cast<std::size_t>(status.st_size) > most) refuse();
  std::string bytes;
  bytes.reserve(status.st_size);
  std::array<char, 16 << 10> piece;  // Left uninitialised: `read` fills it.
  while (const ssize_t count = read(file.get(), piece.data(), piece.size())) {
    if (count < 0) fail(errno);
    bytes.append(piece.data(), count);
    if (bytes.size() > most) refuse();
  }
  return bytes;
}

void insist_on_file(const FilePath& path) {
  struct stat status = {};
  const int error = stat(path.c_str(), &status) != 0 ? errno : S_ISDIR(status.st_mode) ? EISDIR : 0;
  if (error == 0 && (S_ISREG(status.st_mode) || path == "/dev/null")) return;
  throw BadInput(msg::cannot_read(visible(path.string()),
                                  error != 0 ? system_reason(error) : msg::not_a_file()));
}

std::string read_text(const FilePath& path, std::size_t most) {
  return decode_text(read_file(path, most), visible(path.string()));
}

void write_file(const FilePath& path, std::string_view bytes, bool executable) {
  unlink(path.c_str());
  if (const int error = write_bytes(path, bytes, O_CREAT | O_EXCL, executable ? 0777 : 0666)) {
    fail_write(path, error);
  }
}

void replace_file(const FilePath& path, std::string_view bytes) {
  std::error_code ignored;
  // A device or a pipe is written to, and a link is followed: renaming would replace them.
  const bool special = fs::is_other(fs::status(path, ignored));
  FilePath target = path;
  for (int links = 0; links < kMostLinks && fs::is_symlink(target, ignored); ++links)
    target = target.parent_path() / fs::read_symlink(target, ignored);
  if (const int error = special ? write_bytes(path, bytes, 0, 0) : publish(target, bytes, true)) {
    fail_write(path, error);
  }
}

bool create_file(const FilePath& path, std::string_view bytes) {
  const int error = publish(path, bytes, false);
  if (error != 0 && error != EEXIST) fail_write(path, error);
  return error == 0;
}

void make_folders(const FilePath& path) {
  std::error_code error;
  if (!path.empty()) fs::create_directories(path, error);
  if (error) fail_write(path, error.value());
}

bool is_file(const FilePath& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const FilePath& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

bool is_same_file(const FilePath& a, const FilePath& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored);
}

bool is_within(const FilePath& path, const FilePath& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

std::vector<FilePath> entries_of(const FilePath& folder, bool with_hidden) {
  std::vector<FilePath> entries;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (with_hidden || !entry.path().filename().string().starts_with('.'))
      entries.push_back(entry.path());
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

void remove_tree(const FilePath& path) {
  std::error_code error;
  if (fs::is_directory(fs::symlink_status(path, error))) {
    fs::permissions(path, fs::perms::owner_all, error);
    for (fs::directory_iterator entry(path, error), end; entry != end; entry.increment(error)) {
      remove_tree(entry->path());
    }
  }
  fs::remove_all(path, error);
}

}  // namespace puli
