#include "process/bundle.hpp"

#include <algorithm>

namespace puli::process {
namespace {

void add_folder(Bundle& bundle, const FilePath& folder, const FilePath& prefix, bool follow_links,
                int depth) {
  namespace fs = std::filesystem;
  constexpr int kMostDepth = 16;
  for (const FilePath& entry : entries_of(folder)) {
    std::error_code ignored;
    const fs::file_status status =
        follow_links ? fs::status(entry, ignored) : fs::symlink_status(entry, ignored);
    if (fs::is_directory(status) && depth < kMostDepth) {
      add_folder(bundle, entry, prefix / entry.filename(), follow_links, depth + 1);
    } else if (fs::is_regular_file(status)) {
      bundle.push_back({prefix / entry.filename(), read_file(entry),
                        (status.permissions() & fs::perms::owner_exec) != fs::perms::none});
    }
  }
}

}  // namespace

Bundle read_bundle(const FilePath& folder, bool follow_links) {
  Bundle bundle;
  if (follow_links || !std::filesystem::is_symlink(folder))
    add_folder(bundle, folder, "", follow_links, 0);
  return bundle;
}

void write_bundle(const Bundle& bundle, const FilePath& folder) {
  for (const BundledFile& file : bundle) {
    make_folders((folder / file.name).parent_path());
    if (!file.name.ends_with('/')) write_file(folder / file.name, file.bytes, file.executable);
  }
}

const BundledFile* find_file(const Bundle& bundle, std::string_view name) {
  const auto found = std::ranges::find(bundle, name, &BundledFile::name);
  return found == bundle.end() ? nullptr : &*found;
}

void put_file(Bundle& bundle, BundledFile file) {
  const auto taken = std::ranges::find(bundle, file.name, &BundledFile::name);
  (taken == bundle.end() ? bundle.emplace_back() : *taken) = std::move(file);
}

}  // namespace puli::process
