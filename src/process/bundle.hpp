// A folder's files, held in memory.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace puli::process {

struct BundledFile {
  /// Relative, and without "..". One that ends in a slash is an empty folder.
  std::string name;
  std::string bytes;
  bool executable = false;
};
using Bundle = std::vector<BundledFile>;

/// The regular files under `folder`, but for hidden ones. Links are followed only if asked.
Bundle read_bundle(const FilePath& folder, bool follow_links);
/// A later file replaces an earlier one of the same name.
void write_bundle(const Bundle& bundle, const FilePath& folder);

/// Null where there is none.
const BundledFile* find_file(const Bundle& bundle, std::string_view name);
/// Adds `file`, or replaces the one that has its name.
void put_file(Bundle& bundle, BundledFile file);

}  // namespace puli::process
