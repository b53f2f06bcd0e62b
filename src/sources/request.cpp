#include "sources/request.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "problems/registry.hpp"
#include "sources/builtin.hpp"
#include "sources/folder_kind.hpp"
#include "sources/messages.hpp"
#include "sources/program_parts.hpp"
#include "sources/test_files.hpp"

namespace puli::sources {
namespace {

using judge::TestSet;

bool is_random(const TestSet& set) { return set.kind == TestSet::Kind::random; }

std::vector<Source> sources_at(const std::vector<FilePath>& paths,
                               Source::Build build = Source::Build::quick) {
  std::vector<Source> sources;
  for (const FilePath& path : paths) {
    if (!is_file(path) && !is_folder(path)) read_file(path, 0);  // Throws with the reason.
    sources.push_back({.path = path, .build = build});
  }
  return sources;
}

/// A problem of nothing but the files that the options name.
judge::Problem loose_files_problem(const Request& request) {
  if (request.generators.empty() && request.test_folders.empty())
    throw BadInput(msg::needs_tests());
  const FilePath named =
      request.generators.empty() ? request.test_folders.front() : request.generators.front();
  return {.name = visible((std::filesystem::absolute(named) / "")
                              .lexically_normal()
                              .parent_path()
                              .filename()
                              .string()),
          .settings = {.comparison = {judge::Comparison::Layout::contest}}};
}

judge::Problem named_problem(const Request& request, const Problem* builtin) {
  const std::string& name = request.problem;
  if (name.empty()) return loose_files_problem(request);
  if (builtin != nullptr) return builtin_problem(*builtin);
  if (is_folder(name)) return read_folder((FilePath(name) / "").parent_path(), request.solution);
  if (contains(name, "/")) {
    throw BadInput(
        msg::cannot_read(visible(name), is_file(name) ? msg::not_a_folder() : msg::no_such_file()));
  }
  return builtin_problem(problem_named(name));  // Throws with the nearest name.
}

void add_own_tests(const Request& request, const Problem* builtin, judge::Problem& problem) {
  // A built-in problem's stored cases stand in for samples only where the user has none.
  if (request.only_test_folders ||
      (builtin != nullptr && request.given_only && !request.test_folders.empty()))
    problem.tests.clear();
  std::vector<TestFile> files;
  for (const FilePath& folder : request.test_folders) {
    if (!is_folder(folder)) {
      throw BadInput(msg::cannot_read(visible(folder.string()),
                                      is_file(folder) ? msg::not_a_folder() : msg::no_such_file()));
    }
    const std::vector<TestFile> found = find_test_files(folder, request.solution, problem);
    if (found.empty()) throw BadInput(msg::no_own_tests(visible(folder.string())));
    files.insert(files.end(), found.begin(), found.end());
  }
  for (TestFile& file : files) file.test.is_users_own = true;
  if (files.empty()) return;
  problem.tests.insert(problem.tests.begin(), builtin != nullptr
                                                  ? builtin_own_tests(*builtin, files, problem)
                                                  : given_tests(std::move(files)));
}

/// A built-in problem keeps its own solver and its own bounds, which its checker needs.
void replace_programs(const Request& request, bool is_builtin, judge::Problem& problem) {
  if (!request.generators.empty()) std::erase_if(problem.tests, is_random);
  for (const Source& source : sources_at(request.generators)) add_generator(source, problem);

  if (!request.references.empty() && is_builtin) {
    problem.notes.push_back(msg::reference_unused(problem.name));
  } else if (!request.references.empty()) {
    // The problem's own solutions still say what its time limit is.
    for (judge::Reference& own : problem.references) own.gives_answers = false;
    std::vector<judge::Reference> given;
    for (const Source& source : sources_at(request.references, Source::Build::contest)) {
      given.push_back(reference_program(source));
      given.back().is_required = true;
    }
    problem.references.insert(problem.references.begin(), given.begin(), given.end());
    problem.limits.fit_the_reference = false;  // It may be a brute force.
  }

  if (!request.validators.empty() && !is_builtin) {
    problem.validators.clear();
    problem.has_all_validators = true;
  }
  for (const Source& source : sources_at(request.validators)) {
    problem.validators.push_back(validator_program(source, kTestlibValidator));
    problem.validators.back().is_required = true;
  }

  if (!request.checkers.empty()) problem.checkers.clear();
  for (const Source& source : sources_at(request.checkers))
    problem.checkers.push_back(checker_program(source, testlib_checker_protocol()));
}

void set_comparison(const judge::ComparisonOptions& options, judge::Problem& problem) {
  problem.comparison_options = options;
  if (!problem.checkers.empty() && (options.tolerance || options.is_strict)) {
    problem.notes.push_back(msg::comparison_unused());
  } else if (options.tolerance >= 1) {
    throw BadInput(msg::tolerance_meaningless(shortest(*options.tolerance)));
  } else if (options.tolerance > 0.01) {
    problem.notes.push_back(msg::tolerance_wide(shortest(100 * *options.tolerance)));
  }
}

void set_named_files(const languages::NamedFiles& files, judge::Problem& problem) {
  for (const std::string& name : {files.input, files.output}) {
    const FilePath path = FilePath(name).lexically_normal();
    if (!name.empty() &&
        (path.is_absolute() || *path.begin() == ".." || path.filename().empty() || path == "."))
      throw BadInput(msg::bad_file_name(quote(name)));
  }
  problem.harness.named_files = {FilePath(files.input).lexically_normal(),
                                 FilePath(files.output).lexically_normal()};
}

}  // namespace

judge::Problem load_problem(const Request& request) {
  // A folder that is named like a problem is reached as ./NAME.
  const Problem* builtin = find_problem(request.problem);
  judge::Problem problem = named_problem(request, builtin);
  add_own_tests(request, builtin, problem);
  replace_programs(request, builtin != nullptr, problem);
  set_comparison(request.comparison, problem);
  set_named_files(request.named_files, problem);
  problem.include_folders = request.include_folders;

  if (problem.tests.empty()) {
    problem.left_out.insert(problem.left_out.begin(), msg::no_tests_in_folder(problem.name));
    throw judge::ProblemFault(join(problem.left_out, " "));
  }
  if (std::ranges::any_of(problem.tests, is_random) && !request.given_only &&
      std::ranges::none_of(problem.references, &judge::Reference::gives_answers)) {
    if (!request.generators.empty()) throw BadInput(msg::needs_reference());
    throw judge::ProblemFault(msg::no_reference());
  }
  return problem;
}

}  // namespace puli::sources
