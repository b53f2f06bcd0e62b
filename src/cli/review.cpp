// `review`, which judges every solution under some paths.
#include "app/review.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "cli/diagnostics.hpp"
#include "cli/judging.hpp"
#include "cli/judging_messages.hpp"
#include "cli/page_file.hpp"
#include "cli/watch.hpp"
#include "platform/terminal.hpp"
#include "problems/locate/solution_finder.hpp"
#include "report/messages.hpp"

namespace puli::cli {
namespace {

std::vector<report::Mark> marks_of_row(const report::ReviewRow& row, languages::Source source) {
  source.path = row.source;
  if (row.report) return report::marks_of(*row.report, nullptr, source);
  return {report::mark_of(report::Severity::warning, report::msg::not_judged() + ": " + row.skipped,
                          source)};
}

/// A review's paths are tidied, and "./a.py" has become "a.py".
std::string as_typed(const FilePath& file, const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    if (FilePath(path).lexically_normal() == file) return path;
  }
  return file;
}

int review(const Arguments& arguments, Output& out) {
  const std::vector<std::string> paths = arguments.all("PATH");
  app::ReviewOrder order{problems::find_solutions({paths.begin(), paths.end()}),
                         arguments.text("--problem").value_or(""), problem_folders(arguments),
                         order_of(arguments), arguments.text("--save")};
  // A mistyped problem is one complaint, and not one for each file.
  order_of(order.problem, "", arguments);
  for (const std::string& reference : arguments.all("--reference"))
    std::erase_if(order.files, std::bind_front(is_same_file, reference));
  if (order.files.empty()) throw BadInput(msg::no_solutions(visible(join(paths, ", "))));
  const std::optional<std::string> page = page_file(arguments);
  const bool is_row_by_row = arguments.has("--json") || arguments.has("--diagnostics");
  if (is_row_by_row) {
    order.on_row = [&](const report::ReviewRow& row) {
      clear_progress();
      const std::vector<report::Mark> marks = marks_of_row(row, order.each.request.solution);
      out << (arguments.has("--json") ? report::as_json(row, marks)
                                      : report::as_diagnostics(marks, as_typed(row.source, paths)));
      out.flush();
    };
  }

  const std::vector<report::ReviewRow> rows =
      app::review(order, JudgingSession(arguments).workshop);
  const int signal = take_interrupt();
  if (signal == 0 && arguments.stop.stop_requested()) throw Stopped();
  if (!is_row_by_row) out << report::review_as_text(rows, painter_for_standard_output());
  out.flush();
  if (page) write_page(*page, report::review_as_page(rows));
  if (signal != 0) throw Error(128 + signal, msg::interrupted());
  return report::exit_code_of(rows);
}

}  // namespace

Command review_command() {
  using Kind = Parameter::Kind;
  return {"review", msg::command_review, "puli review my-repository --html review.html",
          with_judging_options(
              {{"PATH", "", msg::argument_paths, Kind::file, true, true},
               {"--problem", "PROBLEM", msg::option_problem, Kind::problem_or_folder}}),
          watched<diagnosed<review>>};
}

}  // namespace puli::cli
