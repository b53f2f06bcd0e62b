#include "sources/helper_program.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "languages/build.hpp"
#include "sources/messages.hpp"

namespace puli::sources {
namespace {

/// The folders above `source` that hold testlib.h, themselves or as a checkout does.
std::vector<FilePath> testlib_folders(const FilePath& source) {
  std::vector<FilePath> folders;
  std::error_code ignored;
  for (FilePath folder = std::filesystem::weakly_canonical(source, ignored);
       folder.has_relative_path();) {
    folder = folder.parent_path();
    for (const FilePath& place : {folder / "third_party/testlib", folder}) {
      if (is_file(place / "testlib.h")) folders.push_back(place);
    }
  }
  return folders;
}

std::string first_error(std::string_view message) {
  const std::string gist = gist_of(first_error_line(message));
  return contains(gist, "testlib.h: ") ? msg::testlib_missing() : gist;
}

}  // namespace

std::string gist_of(std::string_view text) {
  text = trim(text);
  if (text.starts_with("Traceback")) text.remove_prefix(text.rfind('\n') + 1);
  return clipped(visible(trim(take_line(text)).substr(0, 800)), 200);
}

std::shared_ptr<HelperProgram> HelperProgram::make(languages::Source source, Role role) {
  auto helper = std::make_shared<HelperProgram>();
  helper->source_ = std::move(source);
  helper->role_ = role;
  return helper;
}

std::string HelperProgram::name() const {
  return visible((source_.path / "").parent_path().filename().string());
}

judge::BuildPart HelperProgram::builder() {
  return std::bind_front(&HelperProgram::build, shared_from_this());
}

void HelperProgram::build(const judge::Problem& problem, languages::Toolchains& toolchains,
                          process::Runner& runner) {
  const judge::Limits& stated = problem.limits.stated;
  limits_ = {std::max(20.0, 5 * stated.seconds), std::max(2048.0, 2 * stated.megabytes)};
  languages::Source source = source_;
  source.harness = problem.harness;
  source.harness.named_files.are_optional = true;
  if (role_ == Role::tool)
    source.harness = {.constants = problem.harness.constants, .home = problem.harness.home};
  source.include_folders = problem.include_folders;
  std::ranges::copy(testlib_folders(source.path), std::back_inserter(source.include_folders));
  try {
    program_ = languages::build(source, toolchains, runner);
  } catch (const languages::CompileError& error) {
    throw judge::ProblemFault(msg::does_not_build(name(), first_error(error.what())));
  } catch (const languages::UnknownLanguage&) {
    throw judge::ProblemFault(msg::foreign_language(name()));
  } catch (const BadInput& error) {
    throw judge::ProblemFault(error.what());
  }
  if (program_.needs_answer_lengths)
    throw judge::ProblemFault(msg::reference_has_no_length(name()));
}

languages::RunResult HelperProgram::run(languages::Invocation invocation,
                                        std::optional<judge::Limits> limits,
                                        process::Runner& runner) const {
  invocation.limits = limits.value_or(limits_);
  return program_.run(invocation, runner);
}

judge::Outcome HelperProgram::outcome_of(languages::RunResult result,
                                         std::optional<judge::Limits> limits) const {
  return judge::outcome_of(program_, limits.value_or(limits_), std::move(result));
}

}  // namespace puli::sources
