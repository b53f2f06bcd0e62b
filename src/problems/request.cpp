#include "problems/request.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "platform/files.hpp"
#include "problems/catalogue/catalogue_problem.hpp"
#include "problems/folders/folder_kind.hpp"
#include "problems/folders/puli_yaml.hpp"
#include "problems/folders/test_files.hpp"
#include "problems/messages.hpp"
#include "problems/pages/function_problem.hpp"
#include "problems/parts/program_parts.hpp"
#include "problems/prepare.hpp"
#include "problems/solved/solved_problem.hpp"

namespace puli::problems {
namespace {

bool is_random(const TestSet& set) { return set.kind == TestSet::Kind::random; }

/// Tools take longer to optimise than to run.
std::vector<Source> as_tools(std::vector<Source> sources) {
  for (Source& source : sources) source.build = judge::Build::quick;
  return sources;
}

void insist_on_sources(const OwnParts& own) {
  for (const auto* sources : {&own.generators, &own.references, &own.validators, &own.checkers}) {
    for (const Source& source : *sources) {
      if (!source.text && !is_folder(source.path)) insist_on_file(source.path);
    }
  }
}

/// A problem of nothing but the user's own parts is called after the first that describes inputs.
Problem loose_problem(const Request& request) {
  const OwnParts& own = request.own;
  const FilePath& named = !own.generators.empty()     ? own.generators.front().path
                          : !own.test_folders.empty() ? own.test_folders.front()
                          : !own.format.empty()       ? own.format
                          : !own.validators.empty()   ? own.validators.front().path
                                                      : request.solution.path;
  Problem problem(visible((absolute_path(named) / "").parent_path().filename().string()));
  problem.settings.comparison.layout = judge::Comparison::Layout::contest;
  return problem;
}

SourcedProblem named_problem(const Request& request) {
  const ProblemRef& ref = request.problem.ref;
  const auto page_at = [&text = request.problem.page_text](const FilePath& file) {
    std::optional<SavedPage> page = text ? parse_saved_page(*text) : read_saved_page(file);
    if (!page) throw BadInput(msg::not_a_saved_page(visible(file.string())));
    return std::move(*page);
  };
  if (const Solver* solver = solver_of(ref)) return {solved_problem(*solver)};
  if (const auto* found = std::get_if<FolderRef>(&ref))
    return {read_folder((found->folder / "").parent_path(), request.solution.path)};
  if (const auto* found = std::get_if<EntryRef>(&ref)) {
    return catalogue_problem(
        *found->entry, found->page.empty() ? std::nullopt : std::optional(page_at(found->page)));
  }
  if (const auto* found = std::get_if<PageRef>(&ref))
    return saved_problem(page_at(found->page), found->page, outline_of(request.solution));
  return {loose_problem(request)};
}

void add_own_tests(const Request& request, bool given_only, Problem& problem) {
  const Solver* solver = solver_of(request.problem.ref);
  std::vector<TestFile> files;
  for (const FilePath& folder : request.own.test_folders) {
    if (!is_folder(folder)) {
      throw BadInput(msg::cannot_read(visible(folder.string()),
                                      is_file(folder) ? msg::not_a_folder() : msg::no_such_file()));
    }
    const std::vector<TestFile> found = find_test_files(folder, request.solution.path, problem);
    if (found.empty()) throw BadInput(msg::no_own_tests(visible(folder.string())));
    files.insert(files.end(), found.begin(), found.end());
  }
  for (const judge::Test& test : request.own.tests)
    files.push_back({.test = test, .may_be_pasted = true});
  if (files.empty()) return;
  for (TestFile& file : files) file.test.is_users_own = true;
  // A solved problem's stored cases stand in for samples only where the user has none.
  if (request.own.replace_tests || (solver != nullptr && given_only)) problem.tests.clear();
  problem.tests.insert(problem.tests.begin(), solver != nullptr
                                                  ? solved_own_tests(*solver, files, problem)
                                                  : given_tests(std::move(files)));
}

/// A solved problem keeps its own solver and its own bounds, which its checker needs.
void replace_programs(const OwnParts& own, bool is_solved, Problem& problem) {
  insist_on_sources(own);
  if (!own.generators.empty()) std::erase_if(problem.tests, is_random);
  for (const Source& source : as_tools(own.generators)) add_generator(source, problem);

  if (!own.references.empty() && is_solved) {
    problem.notes.push_back(msg::reference_unused.note(problem.name));
  } else if (!own.references.empty()) {
    // The problem's own solutions still say what its time limit is.
    for (Reference& reference : problem.references) reference.gives_answers = false;
    std::vector<Reference> given;
    for (const Source& source : own.references)
      given.emplace_back(reference_program(source)).is_required = true;
    problem.references.insert(problem.references.begin(), given.begin(), given.end());
    problem.limits.fit_the_reference = false;  // It may be a brute force.
    problem.is_search_asked = !own.replace_tests;
  }

  if (!own.validators.empty() && !is_solved) {
    problem.validators.clear();
    problem.has_all_validators = true;
  }
  for (const Source& source : as_tools(own.validators))
    problem.validators.emplace_back(validator_program(source, kTestlibValidator)).is_required =
        true;

  if (!own.checkers.empty()) problem.checkers.clear();
  for (const Source& source : as_tools(own.checkers))
    problem.checkers.push_back(checker_program(source, testlib_checker_protocol()));
}

void set_comparison(const judge::ComparisonOptions& options, Problem& problem) {
  problem.comparison_options = options;
  if (!problem.checkers.empty() && (options.tolerance || options.is_strict)) {
    problem.notes.push_back(msg::comparison_unused.note());
  } else if (options.tolerance >= 1) {
    throw BadInput(msg::tolerance_meaningless(shortest(*options.tolerance)));
  } else if (options.tolerance > 0.01) {
    problem.notes.push_back(msg::tolerance_wide.note(shortest(100 * *options.tolerance)));
  }
}

void set_named_files(const languages::NamedFiles& files, Problem& problem) {
  for (const std::string& name : {files.input, files.output}) {
    const FilePath path = FilePath(name).lexically_normal();
    if (!name.empty() &&
        (path.is_absolute() || *path.begin() == ".." || path.filename().empty() || path == "."))
      throw BadInput(msg::bad_file_name(quote(name)));
  }
  problem.harness.named_files = {FilePath(files.input).lexically_normal(),
                                 FilePath(files.output).lexically_normal()};
}

/// The start of the command that makes the same inputs as this request's format.
std::string gen_command_of(const Request& request) {
  std::string command = "puli gen";
  const OwnParts& own = request.own;
  if (const std::string name = name_of(request.problem.ref); !name.empty())
    command += ' ' + shell_word(name);
  const auto add = [&](std::string_view option, const FilePath& path) {
    command += formatted(" {0} {1}", option, shell_word(path.string()));
  };
  if (!own.format.empty()) add("--format", own.format);
  for (const FilePath& folder : own.test_folders) add("--tests", folder);
  for (const Source& validator : own.validators) add("--validator", validator.path);
  for (const FilePath& folder : own.include_folders) add("--include", folder);
  // No command can name what is in no file.
  return own.format_text || !own.tests.empty() ? "" : command;
}

/// The tests may show that the solution is a function to be called with them, and without any the
/// sample inputs may.
std::optional<KnownFormat> take_function(const Request& request, const Use& use, Problem& problem) {
  const std::size_t tests = problem.tests.size();
  for (const std::string& input : use.sample_inputs) {
    if (tests == 0 || !use.is_single_run)
      problem.tests.emplace_back(given_tests({{.test = {.input = input}}}));
  }
  std::optional<KnownFormat> known = take_function_of(outline_of(request.solution), problem);
  problem.tests.erase(problem.tests.begin() + tests, problem.tests.end());
  if (!use.sample_inputs.empty() && !use.is_single_run && problem.harness.function.name.empty())
    throw BadInput(msg::generator_prints_no_arguments(on_one_line(use.sample_inputs.front(), 60)));
  return known;
}

FoundFormat read_parts(const Request& request, const Use& use) {
  const bool is_solved = solver_of(request.problem.ref) != nullptr;
  const OwnParts& own = request.own;
  const bool is_entry = std::holds_alternative<EntryRef>(request.problem.ref);
  auto [problem, known] = named_problem(request);
  if (request.problem.found_by != nullptr)
    problem.notes.insert(problem.notes.begin(), why_taken(request.problem, problem.name));
  add_own_tests(request, use.given_only, problem);
  replace_programs(own, is_solved, problem);
  set_named_files(own.named_files, problem);
  problem.include_folders = own.include_folders;
  judge::ComparisonOptions comparison = own.comparison;
  std::optional<format::FormatText> written = written_format(request, problem, comparison);
  set_comparison(comparison, problem);
  if (written) {
    known = {.text = std::move(*written)};
    if (const auto rules = rules_marked_as_guesses(known->text); !rules.empty())
      problem.left_out.push_back(msg::rules_still_guessed.note(join(rules, "; ")));
  } else if (!is_solved && !is_entry && problem.harness.function.name.empty()) {
    known = take_function(request, use, problem);
  }
  auto input_format = std::make_shared<InputFormat>(std::move(known), problem);
  if (own.site != nullptr) problem.use_site(*own.site);
  return {std::move(problem), std::move(input_format)};
}

}  // namespace

Note why_taken(const Located& located, const std::string& name) {
  return msg::problem_taken.note(name, (*located.found_by)());
}

std::vector<std::string> generated_samples(const Request& request, const Workshop& workshop) {
  constexpr std::size_t kStudied = 5;
  const OwnParts& own = request.own;
  if (own.generators.empty() || !std::holds_alternative<LooseRef>(request.problem.ref) ||
      !own.test_folders.empty() || !own.format.empty())
    return {};
  const Outline source = outline_of(request.solution);
  if (source.solutions().empty() || source.reads_input) return {};
  const judge::ContextScope scope(workshop.context);
  insist_on_sources(own);
  Problem problem;
  problem.include_folders = own.include_folders;
  add_generator(as_tools(own.generators).front(), problem);
  build_parts(problem, workshop);
  std::vector<std::string> inputs(kStudied);
  for (std::size_t index = 0; index < kStudied; ++index)
    inputs[index] = problem.tests.front().make({index, kStudied}, workshop.context.worker()).input;
  return inputs;
}

FoundFormat find_format(const Request& request, const Workshop& workshop) {
  const judge::ContextScope scope(workshop.context);
  FoundFormat found = read_parts(request, {});
  Problem& problem = found.problem;
  std::erase_if(problem.tests, [](const TestSet& set) { return set.kind != TestSet::Kind::given; });
  problem.references.clear();
  problem.checkers.clear();
  problem.format_tests.format = found.format;
  build_parts(problem, workshop);
  found.format->find(problem, true, workshop.context.worker());
  const std::optional<Note>& shortfall = found.format->shortfall();
  if (found.format->origin() == InputFormat::Origin::none)
    throw CannotFinish(shortfall ? shortfall->text() : msg::no_format(problem.name));
  // What a written format makes keeps it already.
  if (found.format->origin() == InputFormat::Origin::written && !found.format->known().maker)
    problem.validators.erase(problem.validators.begin());
  if (shortfall) workshop.context.listener.note(*shortfall);
  return found;
}

Problem load_problem(const Request& request, const Use& use) {
  const OwnParts& own = request.own;
  const bool is_loose = std::holds_alternative<LooseRef>(request.problem.ref);
  if (is_loose && !own.describe_inputs() && !use.is_single_run) throw BadInput(msg::needs_tests());
  auto [problem, input_format] = read_parts(request, use);
  if (use.is_single_run) return std::move(problem);
  if (use.last_resort && !use.given_only && !problem.has_answers()) {
    problem.references.insert(problem.references.begin(), *use.last_resort);
    problem.is_reference_doubtful = true;
    problem.limits.fit_the_reference = false;
  }
  const bool may_guess = std::ranges::none_of(problem.tests, is_random) &&
                         (!problem.are_tests_complete || !own.references.empty());
  // A solved problem has better tests than a format could give, and saved tests stand alone.
  if (problem.has_answers() && solver_of(request.problem.ref) == nullptr && !own.replace_tests &&
      (may_guess || !input_format->name().empty()))
    problem.format_tests = {input_format, may_guess, gen_command_of(request)};
  const bool lacks_reference = !problem.has_answers() && !use.given_only;
  if (lacks_reference && problem.has_values())
    problem.left_out.push_back(msg::only_examples.note());
  if (lacks_reference && !own.format.empty() && !own.replace_tests)
    throw BadInput(msg::needs_reference());

  if (problem.tests.empty() && (!problem.format_tests.format || input_format->name().empty())) {
    if (is_loose) throw BadInput(msg::needs_tests());
    problem.left_out.insert(problem.left_out.begin(), msg::no_tests_in_folder.note(problem.name));
    throw judge::ProblemFault(join(texts_of(problem.left_out), " "));
  }
  if (lacks_reference && std::ranges::any_of(problem.tests, is_random)) {
    if (!own.generators.empty()) throw BadInput(msg::needs_reference());
    throw judge::ProblemFault(msg::no_reference());
  }
  return std::move(problem);
}

}  // namespace puli::problems
