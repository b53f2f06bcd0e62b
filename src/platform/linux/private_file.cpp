#include "platform/linux/private_file.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <cstdio>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "platform/files.hpp"
#include "platform/messages.hpp"
#include "platform/output.hpp"

namespace puli::platform {

Descriptor lock_folder(const FilePath& folder) {
  constexpr double kMostSeconds = 5;
  Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  const Stopwatch clock;
  while (!lock || flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    if (!lock || errno != EWOULDBLOCK || clock.seconds() > kMostSeconds)
      throw CannotFinish(msg::cannot_write(visible(folder.string()), system_reason(errno)));
    usleep(2000);
  }
  return lock;
}

void replace_private_file(const FilePath& path, std::string_view bytes) {
  const FilePath target = real_path(path);
  const FilePath draft = FilePath(target) += ".new";
  unlink(draft.c_str());
  const Descriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  int error = file ? write_all(file.get(), bytes) : errno;
  if (error == 0 && (fsync(file.get()) != 0 || std::rename(draft.c_str(), target.c_str()) != 0))
    error = errno;
  if (error == 0) return;
  unlink(draft.c_str());
  throw CannotFinish(msg::cannot_write(visible(path.string()), system_reason(error)));
}

}  // namespace puli::platform
