#include "judge/languages/gathering.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/byte_stream.hpp"
#include "base/display.hpp"
#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/strings.hpp"
#include "base/suggest.hpp"
#include "judge/languages/reading.hpp"
#include "judge/messages.hpp"

namespace puli::judge {
namespace {

constexpr std::size_t kLargestSource = 16 * kMegabyte;

/// Copies the headers that lie beside the source or in an include folder, and theirs in turn.
void add_headers(const Source& source, Gathered& gathered) {
  std::vector<FilePath> folders = source.include_folders;
  folders.insert(folders.begin(), is_folder(source.path) ? source.path : source.path.parent_path());
  for (std::size_t i = 0; i < gathered.files.size(); ++i) {
    const FilePath near = FilePath(gathered.files[i].name).parent_path();
    for (const std::string& written : included_names(gathered.files[i].bytes)) {
      const bool is_code = FilePath(written).extension().string().starts_with(".h") ||
                           language_of(written) != nullptr;
      if (!is_code || FilePath(written).is_absolute()) continue;
      for (const FilePath& name :
           {(near / written).lexically_normal(), FilePath(written).lexically_normal()}) {
        const auto home = std::ranges::find_if(
            folders, [&](const FilePath& folder) { return is_file(folder / name); });
        if (home == folders.end() || !gathered.included.insert(name).second) continue;
        if (*name.begin() == "..") {
          gathered.outside_headers += read_file(*home / name, kLargestSource);
        } else if (std::ranges::count(gathered.files, name.string(), &BundledFile::name) == 0) {
          gathered.files.push_back({name, read_file(*home / name, kLargestSource)});
        }
      }
    }
  }
}

bool is_called_main(const BundledFile& file) {
  const std::string stem = lower_case(FilePath(file.name).stem().string());
  return stem == "__main__" || stem == "main";
}

void fill_in_constants(const Harness& harness, const FilePath& origin, Bundle& files) {
  std::error_code ignored;
  if (harness.constants.empty() ||
      !is_within(std::filesystem::absolute(origin, ignored).lexically_normal(), harness.home))
    return;
  for (BundledFile& file : files) file.bytes = with_constants(file.bytes, harness.constants);
}

/// Adds the problem's files for the source's language. They win where a name is taken.
void add_harness_files(const Source& source, Gathered& gathered) {
  Program& program = gathered.program;
  const auto is_alike = [&](const Language* other) {
    return other == program.language || (other != nullptr && other->family == Family::python &&
                                         program.family() == Family::python);
  };
  FilePath folder = source.harness.added_files / "default";
  for (const FilePath& entry : entries_of(source.harness.added_files)) {
    if (is_alike(find_language(entry.filename().string()))) folder = entry;
  }
  program.working_files = pack(folder, true);
  fill_in_constants(source.harness, folder, program.working_files);
  for (const BundledFile& file : program.working_files) {
    if (is_called_main(file) && is_alike(language_of(file.name))) {
      const bool is_java = program.family() == Family::java;
      gathered.main = is_java ? java_layout(file.bytes, "main").owner : file.name;
      // It finds the solution by the name that the learner gave it.
      if (!is_java && !is_folder(source.path)) gathered.files.front().name = source.path.filename();
    }
  }
  for (const BundledFile& file : program.working_files) {
    const auto taken = std::ranges::find(gathered.files, file.name, &BundledFile::name);
    (taken == gathered.files.end() ? gathered.files.emplace_back() : *taken) = file;
  }
}

/// Puts the main file of a folder first. A folder with its own scripts has no language.
void gather_folder(const Source& source, Gathered& gathered) {
  Bundle& files = gathered.files = pack(source.path, true);
  for (BundledFile& file : files) {
    if (file.name != "build" && file.name != "run") continue;
    file.executable = true;
    gathered.main = "run";
  }
  if (!gathered.main.empty()) return;
  const auto rank = [](const BundledFile& file) {
    const bool has_main = contains(file.bytes, "main");
    return language_of(file.name) == nullptr ? 0 : is_called_main(file) ? 3 : has_main ? 2 : 1;
  };
  const auto main = std::ranges::max_element(files, {}, rank);
  if (main == files.end() || rank(*main) == 0)
    throw BadInput(msg::no_source_in_folder(visible(source.path.string())));
  std::iter_swap(main, files.begin());
  gathered.program.language =
      source.language != nullptr ? source.language : language_of(files.front().name);
}

void gather_file(const Source& source, Gathered& gathered) {
  const Language* language = gathered.program.language =
      source.language != nullptr ? source.language : language_of(source.path);
  std::string bytes =
      read_file(source.path, language == nullptr ? 256 * kMegabyte : kLargestSource);
  if (language != nullptr) {
    const std::string extension(
        source.path.extension() == ".mjs" ? ".mjs" : words_of(language->extensions).front());
    gathered.files.push_back({"puli_main" + extension, std::move(bytes)});
  } else if (access(source.path.c_str(), X_OK) == 0 &&
             (bytes.starts_with("#!") || bytes.starts_with("\177ELF"))) {
    gathered.files.push_back({gathered.main = "program", std::move(bytes), true});
  } else {
    throw BadInput(msg::unknown_extension(visible(source.path.string()),
                                          join(names_of(all_languages()), ", ")));
  }
}

}  // namespace

Gathered gather(const Source& source, Runner& /*runner*/) {
  Gathered gathered;
  Program& program = gathered.program;
  program.name = visible(source.path.filename().string());
  is_folder(source.path) ? gather_folder(source, gathered) : gather_file(source, gathered);
  fill_in_constants(source.harness, source.path, gathered.files);
  if (source.runs_among_its_files && is_folder(source.path)) program.working_files = gathered.files;
  if (program.language == nullptr) return gathered;

  BundledFile& main = gathered.files.front();
  if (is_folder(source.path)) program.name = visible(main.name);
  program.text = main.bytes = decode_text(main.bytes, program.name);
  const Signature& function = source.harness.function;
  if (!function.name.empty() && defines_function(program.text, program.family(), function.name))
    program.function = function;
  gathered.main = main.name;
  if (program.family() == Family::java) {
    const JavaLayout layout =
        java_layout(program.text, program.is_function() ? program.function.name : "main");
    if (!is_folder(source.path)) main.name = layout.file_class + ".java";
    gathered.main = layout.owner.empty() ? layout.file_class : layout.owner;
  }
  if (!source.harness.added_files.empty()) add_harness_files(source, gathered);
  if (program.family() == Family::c || program.family() == Family::cpp)
    add_headers(source, gathered);
  return gathered;
}

}  // namespace puli::judge
