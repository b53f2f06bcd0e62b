// `judge` and `stress`, which is `judge` with no problem.
#include "judge/judge.hpp"

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "cli/judging.hpp"
#include "cli/judging_messages.hpp"
#include "cli/page_file.hpp"
#include "problems/registry.hpp"
#include "report/report.hpp"
#include "sources/puli_yaml.hpp"

namespace puli::cli {
namespace {

constexpr std::string_view kProblemArgument = "PROBLEM|FOLDER";

/// Every file that the command reads, so that --html replaces none.
std::vector<std::optional<std::string>> files_read(const sources::Request& request) {
  std::vector<std::optional<std::string>> files{request.solution, request.format};
  for (const auto* paths :
       {&request.generators, &request.references, &request.validators, &request.checkers})
    files.insert(files.end(), paths->begin(), paths->end());
  return files;
}

void save_tests(const sources::Request& request, const judge::Problem& problem,
                const FilePath& folder, judge::Report& report) {
  const std::vector<FilePath> saved = report::save_failures(report, folder);
  if (!saved.empty()) sources::save_settings(request, problem, folder);
  for (const FilePath& input : saved) {
    report.notes.push_back(msg::saved_test(visible(input.string())));
    print_note(report.notes.back());
  }
}

/// An empty `problem_name` is to be found from the source; with none, the options are the problem.
int judge_source(const std::optional<std::string>& problem_name, std::string source,
                 const Arguments& arguments, Output& out) {
  if (source.empty() && !arguments.has("--command")) throw BadInput(msg::needs_source());
  sources::Request request =
      sources::with_saved_settings(request_of(problem_name.value_or(""), source, arguments));
  // Saved tests say themselves which problem they are of.
  if (problem_name && !request.only_test_folders) request = sources::located(std::move(request));
  const judge::TestOptions options = test_options(arguments);
  const judge::Submission submission = submission_of(std::move(source), arguments);
  judge::Problem problem = sources::load_problem(request);
  // A mistyped path should cost no waiting.
  if (!request.solution.empty() && !is_folder(request.solution) && !is_file(request.solution))
    read_file(request.solution, 0);
  const std::optional<std::string> page = page_file(arguments, files_read(request));
  const std::optional<std::string> folder = arguments.text("--save");
  if (folder && is_file(*folder))
    throw CannotFinish(msg::cannot_write(visible(*folder), msg::not_a_folder()));

  JudgingSession session(arguments);
  const judge::PreparedProblem prepared =
      judge::prepare(std::move(problem), options, session.context);
  judge::Report report = judge::judge(prepared, submission, session.context);

  // After Ctrl-C, what was found is still shown and saved. So it is where saving fails.
  const int signal = take_interrupt();
  const auto print_report = [&] {
    out << (arguments.has("--json")
                ? report::as_json(report)
                : report::as_text(report, arguments.command_line, Painter::for_standard_output()));
    out.flush();
  };
  try {
    if (folder) save_tests(request, prepared.problem, *folder, report);
  } catch (const Error&) {
    print_report();
    throw;
  }
  print_report();
  if (page) replace_file(*page, report::as_page(report, arguments.command_line));
  if (signal != 0) throw Error(128 + signal, msg::interrupted());
  return report.failures.empty() ? kDone : kNotRight;
}

int judge_problem(const Arguments& arguments, Output& out) {
  const std::string first = *arguments.text(kProblemArgument);
  const bool is_source = !arguments.has("SOURCE") &&
                         (is_file(first) || languages::language_of(first) != nullptr) &&
                         !first.ends_with(".md") && find_problem(first) == nullptr;
  if (is_source) return judge_source("", first, arguments, out);
  if (first.empty()) throw BadInput(msg::needs_value(kProblemArgument));
  return judge_source(first, arguments.text("SOURCE").value_or(""), arguments, out);
}

int stress(const Arguments& arguments, Output& out) {
  return judge_source(std::nullopt, arguments.text("SOURCE").value_or(""), arguments, out);
}

}  // namespace

Command judge_command() {
  using Kind = Parameter::Kind;
  return {"judge", msg::command_judge, "puli judge 42885 mine.py",
          with_judging_options({{kProblemArgument, "", msg::argument_problem_or_folder,
                                 Kind::problem_or_folder, true},
                                {"SOURCE", "", msg::argument_source, Kind::file}}),
          judge_problem};
}

Command stress_command() {
  return {"stress", msg::command_stress, "puli stress mine.py --reference slow.py --tests samples",
          with_judging_options({{"SOURCE", "", msg::argument_source, Parameter::Kind::file}}),
          stress};
}

}  // namespace puli::cli
