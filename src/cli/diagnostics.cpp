#include "cli/diagnostics.hpp"

#include <unistd.h>

#include "base/error.hpp"
#include "cli/judging.hpp"
#include "cli/judging_messages.hpp"
#include "languages/project.hpp"
#include "platform/terminal.hpp"
#include "report/messages.hpp"
#include "report/wording.hpp"

namespace puli::cli {

MarkedFile marked_file(languages::Source source, const std::string& typed) {
  // Under --command alone there is no file, and compilers then give their own name.
  if (source.text || !is_folder(source.path)) return {source, typed.empty() ? "puli" : typed};
  try {
    languages::FolderIndex index;
    const languages::Project project = languages::read_project(source, index);
    source.path /= project.language != nullptr ? project.files.front().name : project.entry;
    return {source, source.path};
  } catch (const Error&) {
    return {source, typed};
  }
}

void tell_a_pass(const judge::Report& report) {
  if (report.verdict() == judge::Verdict::accepted && isatty(STDERR_FILENO) != 0)
    print_line(report::title_of(report) + ": " + report::headline(report));
}

int run_with_diagnostics(int (*command)(const Arguments&, Output&), const Arguments& arguments,
                         Output& out) {
  for (const char* other : {"--json", "--patch"}) {
    if (arguments.has(other)) throw BadInput(msg::options_clash("--diagnostics", other));
  }
  const auto print = [&](report::Severity severity, std::string_view text) {
    const std::string typed = named_in(arguments).source;
    const MarkedFile file = arguments.has("PATH") ? MarkedFile{{""}, arguments.all("PATH").front()}
                                                  : marked_file({typed}, typed);
    clear_progress();
    out << report::as_diagnostics({report::mark_of(severity, text, file.source)}, file.name);
    out.flush();
  };
  try {
    return command(arguments, out);
  } catch (const Error& error) {
    if (error.exit_code() == kBadInput) print(report::Severity::error, error.what());
    if (error.exit_code() == kCannotFinish)
      print(report::Severity::warning, report::msg::no_verdict() + ": " + error.what());
    throw;
  }
}

}  // namespace puli::cli
