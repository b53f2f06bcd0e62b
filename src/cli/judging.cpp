#include "cli/judging.hpp"

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/parallel.hpp"
#include "cli/judging_messages.hpp"
#include "cli/page_file.hpp"
#include "judge/judge.hpp"

namespace puli::cli {
namespace {

using Kind = Parameter::Kind;

judge::Submission submission_of(const Arguments& arguments) {
  if (!arguments.has("SOURCE") && !arguments.has("--command")) throw BadInput(msg::needs_source());
  judge::Source source{arguments.text("SOURCE").value_or("")};
  if (arguments.has("--language"))
    source.language = &judge::language_named(*arguments.text("--language"));
  source.include_folders = include_folders(arguments);
  return {source, arguments.text("--command"), arguments.real("--time-limit", 0.01, 3600),
          arguments.real("--memory-limit", 1, 1e6)};
}

}  // namespace

std::vector<Parameter> with_judging_options(std::vector<Parameter> parameters) {
  parameters.insert(parameters.end(), {{"--json", "", msg::option_json},
                                       {"--seed", "K", msg::option_seed},
                                       {"--count", "N", msg::option_count},
                                       {"--time-limit", "S", msg::option_time_limit},
                                       {"--memory-limit", "MB", msg::option_memory_limit},
                                       {"--tests", "DIR", msg::option_tests, Kind::folder},
                                       {"--save", "DIR", msg::option_save, Kind::folder},
                                       {"--html", "OUT", msg::option_report_page, Kind::file},
                                       {"--sandbox", "", msg::option_sandbox},
                                       {"--language", "L", msg::option_language, Kind::language},
                                       {"--command", "CMD", msg::option_command},
                                       {"--include", "DIR", msg::option_include, Kind::folder},
                                       {"--threads", "N", msg::option_threads}});
  return parameters;
}

judge::TestOptions test_options(const Arguments& arguments) {
  return {arguments.whole("--seed", 0, UINT64_MAX).value_or(1),
          arguments.whole("--count", 0, 100'000'000), arguments.text("--tests")};
}

std::vector<FilePath> include_folders(const Arguments& arguments) {
  std::vector<FilePath> folders;
  for (const std::string& folder : arguments.all("--include")) {
    if (!is_folder(folder)) throw BadInput(msg::cannot_read(visible(folder), msg::not_a_folder()));
    folders.emplace_back(folder);
  }
  return folders;
}

int run_judge(judge::Suite& suite, const Arguments& arguments, Output& out) {
  const judge::Submission submission = submission_of(arguments);
  const std::optional<std::string> page = page_file(
      arguments, {arguments.text("SOURCE"), arguments.text("--gen"), arguments.text("--reference"),
                  arguments.text("--validator"), arguments.text("--checker")});
  const std::optional<std::string> folder = arguments.text("--save");
  if (folder && is_file(*folder))
    throw CannotFinish(msg::cannot_write(visible(*folder), msg::not_a_folder()));
  judge::Workshop workshop(arguments.whole("--threads", 1, 256).value_or(core_count()),
                           arguments.has("--sandbox"));
  const judge::Report report = judge::judge(suite, submission, workshop);
  out << (arguments.has("--json") ? judge::report_json(report)
                                  : judge::report_text(report, suite, arguments.command_line,
                                                       Painter::for_standard_output()));
  out.flush();
  if (folder) {
    for (const FilePath& input : judge::save_failures(report, *folder))
      print_note(msg::saved_test(visible(input.string())));
  }
  if (page) replace_file(*page, judge::report_page(report, suite, arguments.command_line));
  return report.failures.empty() ? kDone : kNotRight;
}

}  // namespace puli::cli
