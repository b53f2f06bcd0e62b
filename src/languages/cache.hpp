// Built programs, kept by content in the user's cache folder.
//
// An entry is one file that appears by renaming, so runs can share the cache without locks. It
// holds its whole key and a checksum, so a damaged or colliding entry is just a miss. Every failure
// to read or write is a miss too.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "languages/compiler.hpp"

namespace puli::languages {

/// `bundle` as one string, for a key.
std::string encode_bundle(const Bundle& bundle);

/// Neither does anything where `folder` is empty.
std::optional<Built> load_from_cache(const FilePath& folder, std::string_view key);
/// Also drops the entries used longest ago, once all take more than 1 GB.
void store_in_cache(const FilePath& folder, std::string_view key, const Built& built);

}  // namespace puli::languages
