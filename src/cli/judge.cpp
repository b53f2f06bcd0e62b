// `puli judge`; `puli stress`, which is the same with no problem; and `puli why`, which goes on to
// look for the cause.
#include "app/save.hpp"
#include "base/display.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "cli/diagnostics.hpp"
#include "cli/judging.hpp"
#include "cli/judging_messages.hpp"
#include "cli/page_file.hpp"
#include "cli/piped_source.hpp"
#include "cli/watch.hpp"
#include "platform/interrupt.hpp"
#include "platform/terminal.hpp"
#include "report/patch.hpp"
#include "report/report.hpp"

namespace puli::cli {
namespace {

void save_tests(const app::Order& order, const FilePath& folder, app::Judged& judged) {
  for (const FilePath& input :
       app::save_tests(judged.report, order.request, judged.problem, folder))
    print_note(
        judged.report.notes.emplace_back(msg::saved_test.note(visible(input.string()))).text());
}

std::string patch_of(const diagnose::Diagnosis& diagnosis, const languages::Source& source) {
  const std::optional<std::string> patch =
      !diagnosis.fix.empty() && (source.text || is_file(source.path))
          ? report::as_patch(diagnosis.fix, source.path.string(),
                             source.text ? piped_bytes() : read_file(source.path))
          : std::nullopt;
  if (!patch) print_note(diagnosis.fix.empty() ? msg::no_patch() : msg::no_patch_for_file());
  return patch.value_or("");
}

report::Sequel sequel_of(const app::Judged& judged, const Arguments& arguments) {
  if (judged.diagnosis) return {.repeat = arguments.command_line, .diagnosis = &*judged.diagnosis};
  // With --html, it would replace the very page that shows it.
  std::string why = arguments.command_line;
  if (const std::optional<std::string> page = arguments.text("--html")) {
    why = replace_all(why + ' ', " --html " + shell_word(*page) + ' ', " ");
    why = trim_end(replace_all(why, ' ' + shell_word("--html=" + *page) + ' ', " "));
  }
  why.replace(why.find(' ' + std::string(arguments.command)) + 1, arguments.command.size(), "why");
  return {.repeat = arguments.command_line, .why = arguments.has("--command") ? "" : why};
}

std::string result_of(const app::Judged& judged, const languages::Source& source,
                      const Arguments& arguments) {
  const report::Sequel sequel = sequel_of(judged, arguments);
  if (arguments.has("--patch")) return patch_of(*judged.diagnosis, source);
  if (!arguments.has("--json") && !arguments.has("--diagnostics"))
    return report::as_text(judged.report, sequel, painter_for_standard_output());
  MarkedFile file = marked_file(source, named_in(arguments).source);
  file.source.harness = judged.problem.harness;
  const std::vector<report::Mark> marks =
      report::marks_of(judged.report, sequel.diagnosis, file.source);
  return arguments.has("--json") ? report::as_json(judged.report, sequel.diagnosis, marks)
                                 : report::as_diagnostics(marks, file.name);
}

int judge_source(const Arguments& arguments, Output& out) {
  const app::Order order = located_order(arguments);
  const double seconds = arguments.real("--max-seconds", 1, 86400).value_or(60);
  // A mistyped path should cost no waiting.
  const languages::Source& source = order.request.solution;
  if (!source.text && !source.path.empty() && !is_folder(source.path)) insist_on_file(source.path);
  const std::optional<std::string> page = page_file(arguments);
  const std::optional<std::string> folder = arguments.text("--save");
  if (folder && is_file(*folder))
    throw CannotFinish(msg::cannot_write(visible(*folder), msg::not_a_folder()));

  const JudgingSession session(arguments);
  const app::Recall recall =
      arguments.has("--watch") ? app::Recall::and_stop_if_it_fails : app::Recall::then_judge;
  app::Judged judged = arguments.command == "why" ? app::why(order, seconds, session.workshop)
                                                  : app::judge(order, session.workshop, recall);
  const judge::Report& report = judged.report;
  const auto print = [&] {
    clear_progress();
    out << result_of(judged, source, arguments);
    out.flush();
    if (arguments.has("--diagnostics")) tell_a_pass(report);
  };
  // After Ctrl-C, what was found is still shown and saved. So it is where saving fails.
  const int signal = take_interrupt();
  if (signal == 0 && arguments.stop.stop_requested()) throw Stopped();
  try {
    if (folder) save_tests(order, *folder, judged);
  } catch (const Error&) {
    print();
    throw;
  }
  print();
  if (page) write_page(*page, report::as_page(report, sequel_of(judged, arguments)));
  if (signal != 0) throw Error(128 + signal, msg::interrupted());
  if (!report.verdict()) return kCannotFinish;
  return report.failures.empty() ? kDone : kNotRight;
}

}  // namespace

Command judge_command() {
  return {"judge", msg::command_judge, "puli judge 42885 mine.py",
          with_judging_options(problem_and_source()), watched<diagnosed<judge_source>>};
}

Command stress_command() {
  return {"stress", msg::command_stress, "puli stress mine.py --reference slow.py --tests samples",
          with_judging_options({problem_and_source().back()}), watched<diagnosed<judge_source>>};
}

Command why_command() {
  std::vector<Parameter> parameters = problem_and_source();
  parameters.insert(parameters.end(), {{"--patch", "", msg::option_patch},
                                       {"--max-seconds", "S", msg::option_why_seconds}});
  return {"why", msg::command_why, "puli why 42885 mine.py",
          with_judging_options(std::move(parameters)), watched<diagnosed<judge_source>>};
}

}  // namespace puli::cli
