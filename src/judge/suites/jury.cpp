#include "judge/suites/jury.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/strings.hpp"
#include "judge/languages/builder.hpp"
#include "judge/messages.hpp"

namespace puli::judge {
namespace {

constexpr int kKattisAccepts = 42;
constexpr int kKattisRejects = 43;

/// The first line that says something, for one line of a message.
std::string gist_of(std::string_view text) {
  text = trim(text);
  if (text.starts_with("Traceback")) text.remove_prefix(text.rfind('\n') + 1);
  return clipped(visible(trim(take_line(text)).substr(0, 800)), 200);
}

Program build_for_problem(const Source& source, Workshop& workshop, Runner& runner) {
  try {
    return build(source, workshop, runner);
  } catch (const CompileError& error) {
    const std::vector<std::string_view> lines = lines_of(error.what());
    const auto first = std::ranges::find_if(
        lines, [](std::string_view line) { return contains(lower_case(line), "error"); });
    const std::string gist = gist_of(first == lines.end() ? error.what() : *first);
    const bool lacks_testlib = contains(gist, "testlib.h: ");
    blame_problem(msg::does_not_build(visible(source.path.filename().string()),
                                      lacks_testlib ? msg::testlib_missing() : gist));
  } catch (const BadInput& error) {
    blame_problem(error.what());
  }
}

}  // namespace

std::vector<std::function<void(Runner&)>> Jury::builds(Workshop& workshop) {
  std::vector<std::function<void(Runner&)>> jobs;
  const auto add = [&](const std::vector<Source>& sources, std::vector<Program>& programs) {
    programs.resize(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
      jobs.emplace_back([this, &workshop, source = sources[i],
                         &program = programs[i]](Runner& runner) mutable {
        source.build = Source::Build::quick;
        source.harness = {.constants = package_.harness.constants, .home = package_.harness.home};
        program = build_for_problem(source, workshop, runner);
      });
    }
  };
  add(package_.validators, validators_);
  add(package_.checkers, checkers_);
  add(package_.generators, generators_);
  add(package_.single_generators, single_generators_);

  references_.resize(package_.references.size());
  const bool has_all_answers = package_.generators.empty() && !package_.output_only &&
                               std::ranges::none_of(package_.tests, [](const FixedTest& test) {
                                 return test.answer.empty();
                               });
  // A Kattis package is complete without its submissions, which may be in any language.
  const bool is_optional = has_all_answers && package_.protocol == Package::Protocol::kattis;
  jobs.emplace_back([this, &workshop, is_optional](Runner& runner) {
    std::exception_ptr first_fault;
    for (std::size_t i = 0;
         i < references_.size() && (references().empty() || package_.time_multiplier); ++i) {
      try {
        Source source = package_.references[i];
        source.harness = package_.harness;
        references_[i] = build_for_problem(source, workshop, runner);
      } catch (const CannotFinish&) {
        if (!first_fault) first_fault = std::current_exception();
      }
    }
    if (first_fault && references().empty() && !is_optional) std::rethrow_exception(first_fault);
  });
  return jobs;
}

std::vector<const Program*> Jury::references() const {
  std::vector<const Program*> built;
  for (const std::optional<Program>& reference : references_) {
    if (reference) built.push_back(&*reference);
  }
  return built;
}

double Jury::usual_seconds() const { return std::max(20.0, 5 * package_.limits.seconds); }

Limits Jury::limits(double seconds) const {
  return {seconds, std::max(2048.0, 2 * package_.limits.megabytes)};
}

Outcome Jury::run_cleanly(const Program& program, std::string_view input, const Extras& extras,
                          const std::string& what, double seconds, Runner& runner) const {
  Outcome outcome = outcome_of(program, limits(seconds),
                               program.run(program.launch(limits(seconds)), input, extras, runner));
  if (!outcome.is_accepted()) blame_problem(what + ": " + outcome.reason);
  return outcome;
}

std::string Jury::generate(std::size_t generator, std::uint64_t seed, Runner& runner) const {
  const Program& program = generators_.at(generator);
  return run_cleanly(program, "", {{std::to_string(seed)}},
                     msg::generator_failed(formatted("{0} {1}", program.name, seed)),
                     usual_seconds(), runner)
      .output;
}

std::string Jury::generate_single(std::size_t generator, Runner& runner) const {
  const Program& program = single_generators_.at(generator);
  return run_cleanly(program, "", {}, msg::generator_failed(program.name), usual_seconds(), runner)
      .output;
}

Outcome Jury::solve(const Program& reference, const Test& test, double seconds,
                    Runner& runner) const {
  return run_cleanly(reference, test.input, test.extras,
                     msg::reference_failed(reference.name, test.origin), seconds, runner);
}

std::optional<std::string> Jury::objection_to(const Test& test, const FixedTest& settings,
                                              Runner& runner) const {
  for (std::size_t i = 0; i < validators_.size(); ++i) {
    const Program& validator = validators_[i];
    const FilePath& path = package_.validators[i].path;
    Extras extras{{}, test.extras.files};
    Flags& flags = extras.arguments;
    for (const auto& [name, own] : settings.validator_flags) {
      if (name.empty() || name == path.stem() || name == path.filename()) flags = own;
    }
    flags.insert(flags.end(), test.extras.arguments.begin(), test.extras.arguments.end());
    const Execution execution =
        validator.run(validator.launch(limits(usual_seconds())), test.input, extras, runner);
    if (execution.exit_code() ==
        (package_.protocol == Package::Protocol::kattis ? kKattisAccepts : 0))
      continue;
    const std::string said = execution.exit_code() < 0
                                 ? outcome_of(validator, limits(usual_seconds()), execution).reason
                                 : gist_of(execution.errors + execution.output);
    return validator.name + ": " + (said.empty() ? msg::exited_with(execution.exit_code()) : said);
  }
  return std::nullopt;
}

Check Jury::ask_checker(const Program& checker, std::string_view input, std::string_view output,
                        std::string_view answer, const Flags& flags, Runner& runner) const {
  const bool kattis = package_.protocol == Package::Protocol::kattis;
  const FilePath& folder = runner.fresh_folder();
  write_file(folder / "input", input);
  const auto write_output = [&](const char* name, std::string_view text) {
    write_file(folder / name,
               package_.trims_for_checker ? without_trailing_blanks(text) : std::string(text));
  };
  write_output("answer", answer);
  kattis ? make_folders(folder / "feedback") : write_output("output", output);
  Flags arguments = kattis ? Flags{folder / "input", folder / "answer", folder / "feedback/"}
                           : Flags{folder / "input", folder / "output", folder / "answer"};
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  Launch launch = checker.launch(limits(usual_seconds()));
  launch.keep_folder = true;
  const Execution execution = checker.run(launch, kattis ? output : "", {arguments}, runner);

  std::string said = execution.errors + execution.output;
  for (const char* name : {"feedback/teammessage.txt", "feedback/judgemessage.txt"}) {
    std::error_code ignored;
    // A link could lead out of a sandbox.
    if (is_file(folder / name) &&
        std::filesystem::canonical(folder / name, ignored) == folder / name)
      said.insert(0, read_file(folder / name) + '\n');
  }
  const int code = execution.exit_code();
  if (code == (kattis ? kKattisAccepts : 0)) return {};
  // testlib's 4 and 8 are kinds of its 2, a badly formed output.
  if (kattis ? code == kKattisRejects : code == 1 || code == 2 || code == 4 || code == 8) {
    return Check::wrong("", gist_of(said).empty() ? msg::checker_rejects() : gist_of(said));
  }
  const std::string how = code < 0 ? outcome_of(checker, limits(usual_seconds()), execution).reason
                                   : msg::exited_with(code);
  blame_problem(
      msg::checker_failed(checker.name, gist_of(said).empty() ? how : how + ": " + gist_of(said)));
}

Check Jury::check(std::string_view input, std::string_view output, std::string_view answer,
                  const FixedTest& settings, Runner& runner) const {
  const bool kattis = package_.protocol == Package::Protocol::kattis;
  if (checkers_.empty())
    return (kattis ? Comparison::of_kattis_flags(settings.checker_flags) : package_.comparison)
        .check(output, answer);
  for (const Program& checker : checkers_) {
    Check check = ask_checker(checker, input, output, answer, settings.checker_flags, runner);
    if (check.is_right()) continue;
    // A checker that crashes can exit with 1 too. A Kattis answer need not be a right output.
    const Check on_answer =
        kattis ? Check{}
               : ask_checker(checker, input, answer, answer, settings.checker_flags, runner);
    if (!on_answer.is_right())
      blame_problem(msg::checker_rejects_answer(checker.name, on_answer.reason));
    return check;
  }
  return {};
}

}  // namespace puli::judge
