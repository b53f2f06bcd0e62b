#include "judge/languages/bundle.hpp"

#include "base/interrupt.hpp"

namespace puli::judge {
namespace {

namespace fs = std::filesystem;

constexpr int kMostDepth = 16;

void pack_into(Bundle& bundle, const FilePath& folder, const FilePath& prefix, bool follow_links,
               int depth) {
  for (const FilePath& entry : entries_of(folder)) {
    std::error_code ignored;
    const fs::file_status status =
        follow_links ? fs::status(entry, ignored) : fs::symlink_status(entry, ignored);
    if (fs::is_directory(status) && depth < kMostDepth) {
      pack_into(bundle, entry, prefix / entry.filename(), follow_links, depth + 1);
    } else if (fs::is_regular_file(status)) {
      bundle.push_back({prefix / entry.filename(), read_file(entry),
                        (status.permissions() & fs::perms::owner_exec) != fs::perms::none});
    }
  }
}

}  // namespace

Bundle pack(const FilePath& folder, bool follow_links) {
  Bundle bundle;
  if (follow_links || !fs::is_symlink(folder)) pack_into(bundle, folder, "", follow_links, 0);
  return bundle;
}

void unpack(const Bundle& bundle, const FilePath& folder) {
  for (const BundledFile& file : bundle) {
    throw_if_interrupted();
    make_folders((folder / file.name).parent_path());
    write_file(folder / file.name, file.bytes, file.executable);
  }
}

}  // namespace puli::judge
