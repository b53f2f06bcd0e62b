#include "sources/solution_finder.hpp"

#include <set>

#include "base/display.hpp"
#include "base/regex.hpp"
#include "base/strings.hpp"
#include "languages/language.hpp"
#include "sources/messages.hpp"

namespace puli::sources {
namespace {

bool is_solution(const FilePath& file) {
  static const Regex tool(R"(^(gen(erator.*|\d*)|singlegen.*|validator|checker|__init__|setup)$)");
  const bool is_code = languages::language_of(file) != nullptr ||
                       is_listed(".sql .swift .cs .ts .rb .scala", file.extension().string());
  return is_code && !tool.find(file.stem().string());
}

class SolutionFinder {
 public:
  std::vector<FilePath> found;

  void add(const FilePath& path, bool is_named) {
    std::error_code ignored;
    // A link may lead back to a folder above it.
    if (!seen_.insert(std::filesystem::weakly_canonical(path, ignored)).second) return;
    if (!is_folder(path)) {
      if (is_named || is_solution(path)) found.push_back(path.lexically_normal());
    } else if (is_named || !is_listed("node_modules __pycache__ venv build out target third_party",
                                      path.filename().string())) {
      for (const FilePath& entry : entries_of(path)) add(entry, false);
    }
    if (found.size() > kMostSolutions)
      throw BadInput(msg::too_many_solutions(grouped(kMostSolutions)));
  }

 private:
  std::set<FilePath> seen_;
};

}  // namespace

std::vector<FilePath> find_solutions(const std::vector<FilePath>& paths) {
  SolutionFinder finder;
  for (const FilePath& path : paths) {
    if (!is_folder(path)) insist_on_file(path);
    finder.add(path, true);
  }
  return std::move(finder.found);
}

}  // namespace puli::sources
