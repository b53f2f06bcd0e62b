#include "base/error.hpp"

#include <cerrno>
#include <system_error>

#include "base/messages.hpp"

namespace puli {

std::string system_reason(int error_number) {
  switch (error_number) {
    case ENOENT:
      return msg::no_such_file();
    case EACCES:
      return msg::permission_denied();
    case EISDIR:
      return msg::is_a_folder();
    case ENOTDIR:
      return msg::not_a_folder();
    case ENOSPC:
      return msg::disk_full();
    case EROFS:
      return msg::read_only_disk();
    case EEXIST:
    case ENOTEMPTY:
      return msg::already_exists();
    case EFBIG:
      return msg::file_too_large();
    default:
      return std::generic_category().message(error_number);
  }
}

}  // namespace puli
