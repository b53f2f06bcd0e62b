#include "serve/drafts.hpp"

#include <nlohmann/json.hpp>

#include "base/display.hpp"
#include "base/error.hpp"
#include "platform/files.hpp"
#include "platform/linux/private_file.hpp"
#include "platform/user_paths.hpp"
#include "serve/messages.hpp"

namespace puli::serve {
namespace {

constexpr int kDraftsVersion = 2;
constexpr std::size_t kLargestDrafts = 64 << 20;

FilePath drafts_file() {
  const FilePath folder = platform::state_folder();
  if (folder.empty()) throw CannotFinish(msg::drafts_have_no_home());
  return folder / "drafts.json";
}

/// There are several where an older puli has written a new file of its own since.
FilePath backup_file(int number) {
  return drafts_file().replace_filename(number == 1 ? "drafts.v1.json"
                                                    : formatted("drafts.v1-{0}.json", number));
}

/// Nothing where it is not of a version that is known.
std::optional<Json> read_drafts(const FilePath& file) {
  Json stored = parse_json(read_file(file, kLargestDrafts)).value_or(Json());
  const auto has = [&](int version, const char* key) {
    return stored.value("version", Json()) == version && stored.contains(key) &&
           stored[key].is_object();
  };
  if (stored.is_object() && (has(1, "drafts") || has(kDraftsVersion, "records"))) return stored;
  return std::nullopt;
}

Json no_drafts() { return {{"version", kDraftsVersion}, {"records", Json::object()}}; }

Json current_drafts() {
  const FilePath file = drafts_file();
  std::optional<Json> stored = is_file(file) ? read_drafts(file) : no_drafts();
  if (!stored) throw CannotFinish(msg::drafts_unreadable(visible(file.string())));
  return std::move(*stored);
}

void back_up_version_1() {
  int number = 1;
  while (is_taken(backup_file(number))) ++number;
  platform::replace_private_file(backup_file(number), read_file(drafts_file()));
}

}  // namespace

Json load_drafts() {
  Json files = Json::array({current_drafts()});
  for (int number = 1; is_file(backup_file(number)); ++number) {
    if (std::optional<Json> backup = read_drafts(backup_file(number))) files.push_back(*backup);
  }
  return files;
}

void store_drafts(const Json& records) {
  const FilePath file = drafts_file();
  make_folders(file.parent_path());
  const Descriptor lock = platform::lock_folder(file.parent_path());
  Json stored = current_drafts();
  const bool is_version_1 = stored["version"] == 1;
  if (is_version_1) stored = no_drafts();
  for (const auto& [id, record] : records.items()) {
    Json& known = stored["records"][id];
    const double time = record.at("time");
    if (!known.is_object() || known.value("time", Json()) < time) known = record;
  }
  const std::string text = as_text(stored);
  if (text.size() > kLargestDrafts)
    throw CannotFinish(msg::drafts_too_large(visible(file.string())));
  if (is_version_1) back_up_version_1();
  platform::replace_private_file(file, text);
}

}  // namespace puli::serve
