#include "sources/problem_list.hpp"

#include "base/strings.hpp"
#include "problems/registry.hpp"
#include "sources/catalogue_problem.hpp"
#include "sources/messages.hpp"
#include "sources/metadata.hpp"
#include "sources/problem_finder.hpp"

namespace puli::sources {

std::vector<ListedProblem> list_problems(const std::vector<FilePath>& folders) {
  std::vector<ListedProblem> all;
  for (const Problem* builtin : all_problems()) {
    const std::string name(builtin->about.name);
    all.push_back({name, name, std::string(builtin->about.alias), builtin->about.title(),
                   msg::group_solved(name)});
  }
  for (const auto& [number, title, level, set] : whole_catalogue()) {
    const std::string name = std::string(kCataloguePrefix) + number;
    all.push_back({name, name, number, title, formatted("Lv.{0} · {1}", level, set)});
  }
  for (const FilePath& root : folders) {
    const FilePath home = is_folder(root / "testcase/boj") ? root / "testcase/boj"
                          : is_folder(root / "boj")        ? root / "boj"
                                                           : root;
    for (const FilePath& folder : entries_of(home)) {
      const std::string name = folder.filename();
      if (is_folder(folder))
        all.push_back({"folder:" + name, std::filesystem::absolute(folder), name, "",
                       (home / "").parent_path().filename()});
    }
  }
  return all;
}

std::string title_of(const ListedProblem& problem) {
  if (!problem.title.empty()) return problem.title;
  try {
    return Metadata(FilePath(problem.location) / "metadata.yaml")["title"].text();
  } catch (const Error&) {
    return "";  // What is wrong with it is told when it is chosen.
  }
}

}  // namespace puli::sources
