#include "sources/export.hpp"

#include "base/display.hpp"
#include "base/error.hpp"
#include "cli/judging.hpp"
#include "cli/judging_messages.hpp"
#include "cli/searching.hpp"
#include "problems/registry.hpp"

namespace puli::cli {
namespace {

int export_tests(const Arguments& arguments, Output& out) {
  const Problem& problem = problem_named(*arguments.text("PROBLEM"));
  const std::string folder = *arguments.text("DIR");
  if (folder.empty()) throw BadInput(msg::needs_value("DIR"));
  const auto format = arguments.text("--format") == "oj" ? sources::ExportFormat::oj
                                                         : sources::ExportFormat::kattis;
  const std::size_t count = sources::export_tests(problem, test_options(arguments), format, folder,
                                                  JudgingSession(arguments).context);
  out << msg::exported(grouped(count), visible(folder)) << '\n';
  if (format == sources::ExportFormat::oj && !problem.about.output_validator.empty())
    out << msg::use_checker() << '\n';
  return kDone;
}

}  // namespace

Command export_command() {
  return {"export",
          msg::command_export,
          "puli export domino study/domino --format kattis",
          {problem_parameter(),
           {"DIR", "", msg::argument_export_folder, Parameter::Kind::folder, true},
           {"--format", "oj|kattis", msg::option_format, Parameter::Kind::text, true},
           {"--seed", "K", msg::option_seed},
           {"--count", "N", msg::option_count}},
          export_tests};
}

}  // namespace puli::cli
