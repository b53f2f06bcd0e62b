#include "base/display.hpp"
#include "base/error.hpp"
#include "cli/judging.hpp"
#include "cli/judging_messages.hpp"
#include "judge/suites/builtin.hpp"
#include "judge/suites/external.hpp"
#include "problems/registry.hpp"

namespace puli::cli {
namespace {

int judge_source(const Arguments& arguments, Output& out) {
  const std::string name = *arguments.text("PROBLEM|FOLDER");
  const judge::TestOptions options = test_options(arguments);
  // A folder named like a problem is reached as ./NAME.
  if (find_problem(name) == nullptr && is_folder(name)) {
    FilePath folder = FilePath(name).lexically_normal();
    if (!folder.has_filename()) folder = folder.parent_path();
    return run_judge(
        *judge::external_suite(judge::read_folder(folder), options, include_folders(arguments)),
        arguments, out);
  }
  if (name.find('/') != std::string::npos)
    throw BadInput(
        msg::cannot_read(visible(name), is_file(name) ? msg::not_a_folder() : msg::no_such_file()));
  return run_judge(*judge::builtin_suite(problem_named(name), options), arguments, out);
}

}  // namespace

Command judge_command() {
  using Kind = Parameter::Kind;
  return {"judge", msg::command_judge, "puli judge domino mine.py --save found",
          with_judging_options({{"PROBLEM|FOLDER", "", msg::argument_problem_or_folder,
                                 Kind::problem_or_folder, true},
                                {"SOURCE", "", msg::argument_source, Kind::file}}),
          judge_source};
}

}  // namespace puli::cli
