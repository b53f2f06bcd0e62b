// Whole files and folders, written so that a failure leaves nothing half done.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace puli {

using FilePath = std::filesystem::path;

/// Throws BadInput, also for a file of more than `most` bytes.
std::string read_file(const FilePath& path, std::size_t most = std::size_t{1} << 30);

/// The same as UTF-8, whichever way it was saved.
std::string read_text(const FilePath& path, std::size_t most = std::size_t{1} << 30);
/// Throws BadInput, with the reason, for what cannot be read again and again as a file can.
void insist_on_file(const FilePath& path);

/// For scratch files: creates or truncates, and follows no link. Throws CannotFinish.
void write_file(const FilePath& path, std::string_view bytes, bool executable = false);

/// The file appears whole or not at all. Throws CannotFinish.
void replace_file(const FilePath& path, std::string_view bytes);

/// Like `replace_file`, but returns false and changes nothing where `path` exists.
bool create_file(const FilePath& path, std::string_view bytes);

/// Creates `path` and its parents. Throws CannotFinish.
void make_folders(const FilePath& path);

/// These answer false, and do not throw, for a path that cannot be reached.
bool is_file(const FilePath& path);
bool is_folder(const FilePath& path);

/// Whether both exist and are one file or folder.
bool is_same_file(const FilePath& a, const FilePath& b);

/// By their names alone; a folder is within itself.
bool is_within(const FilePath& path, const FilePath& folder);

/// Sorted by name; empty where `folder` is none.
std::vector<FilePath> entries_of(const FilePath& folder, bool with_hidden = false);

/// Removes `path` and all under it, even where a program took away its permissions.
void remove_tree(const FilePath& path);

}  // namespace puli
