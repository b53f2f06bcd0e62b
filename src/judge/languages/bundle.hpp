// A folder's files, held in memory.
#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"

namespace puli::judge {

struct BundledFile {
  std::string name;  ///< Relative, and without "..".
  std::string bytes;
  bool executable = false;
};
using Bundle = std::vector<BundledFile>;

/// The regular files under `folder`, but for hidden ones. Links are followed only if asked.
Bundle pack(const FilePath& folder, bool follow_links);
void unpack(const Bundle& bundle, const FilePath& folder);

}  // namespace puli::judge
