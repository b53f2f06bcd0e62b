// A file that only its user can read, and that several processes change in turn.
#pragma once

#include <string_view>

#include "base/path.hpp"
#include "platform/descriptor.hpp"

namespace puli::platform {

/// Holds the lock of `folder` until the descriptor is closed. Throws CannotFinish if another
/// process keeps it for seconds.
Descriptor lock_folder(const FilePath& folder);

/// Like `replace_file`, with the mode 0600. The bytes reach the disk before they get the name, so a
/// power cut leaves the old file or the new one. The caller holds the folder's lock.
void replace_private_file(const FilePath& path, std::string_view bytes);

}  // namespace puli::platform
