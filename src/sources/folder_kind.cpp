#include "sources/folder_kind.hpp"

#include <algorithm>
#include <array>

#include "base/display.hpp"
#include "sources/puli_yaml.hpp"

namespace puli::sources {

#define PULI_FOLDER_KIND(name) \
  namespace name {             \
  FolderKind folder_kind();    \
  }
#include "folder_kind_list.inc"
#undef PULI_FOLDER_KIND

judge::Problem read_folder(const FilePath& folder, const FilePath& solution) {
  const std::array kinds{
#define PULI_FOLDER_KIND(name) name::folder_kind(),
#include "folder_kind_list.inc"
#undef PULI_FOLDER_KIND
  };
  const FolderKind kind = std::ranges::max(
      kinds, {}, [&](const FolderKind& one) { return one.recognises(folder) ? one.priority : -1; });
  judge::Problem problem = kind.read(folder, solution);
  problem.name = visible(std::filesystem::canonical(folder).filename().string());
  apply_puli_yaml(folder, problem);
  return problem;
}

}  // namespace puli::sources
