#include "cli/judging.hpp"

#include "base/display.hpp"
#include "base/error.hpp"
#include "cli/judging_messages.hpp"
#include "cli/piped_source.hpp"
#include "platform/interrupt.hpp"
#include "platform/parallel.hpp"
#include "platform/terminal.hpp"
#include "platform/user_paths.hpp"
#include "report/report.hpp"
#include "solvers/registry.hpp"

namespace puli::cli {

namespace {

constexpr std::string_view kProblemArgument = "PROBLEM|FOLDER";

std::vector<FilePath> paths_of(std::string_view option, const Arguments& arguments) {
  const std::vector<std::string> typed = arguments.all(option);
  return {typed.begin(), typed.end()};
}

const sites::Site* site_of(const Arguments& arguments) {
  for (const sites::Site* site : sites::all_sites()) {
    if (arguments.text("--site") == site->name) return site;
  }
  return nullptr;
}

}  // namespace

std::vector<Parameter> problem_and_source() {
  using Kind = Parameter::Kind;
  return {{kProblemArgument, "", msg::argument_problem_or_folder, Kind::problem_or_folder, true},
          {"SOURCE", "", msg::argument_source, Kind::file}};
}

Named named_in(const Arguments& arguments) {
  std::string problem = arguments.text(kProblemArgument).value_or("");
  std::string source = arguments.text("SOURCE").value_or("");
  if (!arguments.has("SOURCE") &&
      (problem == kPiped || is_file(problem) || languages::language_of(problem) != nullptr) &&
      !problem.ends_with(".md") && find_solver(problem) == nullptr)
    std::swap(problem, source);
  return {problem, source};
}

app::Order located_order(const Arguments& arguments) {
  if (arguments.text(kProblemArgument) == "") throw BadInput(msg::needs_value(kProblemArgument));
  const auto [problem, source] = named_in(arguments);
  if (source.empty() && !arguments.has("--command")) throw BadInput(msg::needs_source());
  // `stress` has no problem, even where its options say too little.
  return arguments.has(kProblemArgument) ? order_of(problem, source, arguments)
                                         : order_of(source, arguments);
}

std::vector<Parameter> with_judging_options(std::vector<Parameter> parameters) {
  using Kind = Parameter::Kind;
  parameters.insert(parameters.end(),
                    {{"--reference", "R", msg::option_reference, Kind::file},
                     {"--format", "FILE", msg::option_input_format, Kind::file},
                     {"--gen", "G", msg::option_gen, Kind::file},
                     {"--validator", "V", msg::option_validator, Kind::file},
                     {"--checker", "C", msg::option_checker, Kind::file},
                     {"--tests", "DIR", msg::option_tests, Kind::folder},
                     {"--problems", "DIR", msg::option_problems, Kind::folder},
                     {"--site", "programmers|leetcode|baekjoon", msg::option_site},
                     {"--samples", "", msg::option_samples},
                     {"--first", "", msg::option_first},
                     {"--watch", "", msg::option_watch},
                     {"--count", "N", msg::option_count},
                     {"--size", "N", msg::option_most_size},
                     {"--seed", "K", msg::option_seed},
                     {"--float-tolerance", "E", msg::option_float_tolerance},
                     {"--strict", "", msg::option_strict},
                     {"--time-limit", "S", msg::option_time_limit},
                     {"--memory-limit", "MB", msg::option_memory_limit},
                     {"--input-file", "NAME", msg::option_input_file},
                     {"--output-file", "NAME", msg::option_output_file},
                     {"--language", "L", msg::option_language, Kind::language},
                     {"--command", "CMD", msg::option_command},
                     {"--include", "DIR", msg::option_include, Kind::folder},
                     {"--json", "", msg::option_json},
                     {"--diagnostics", "", msg::option_diagnostics},
                     {"--save", "DIR", msg::option_save, Kind::folder},
                     {"--html", "OUT", msg::option_report_page, Kind::file},
                     {"--threads", "N", msg::option_threads}});
  return with_confinement_options(std::move(parameters));
}

std::vector<Parameter> with_format_options(std::vector<Parameter> options) {
  using Kind = Parameter::Kind;
  options.insert(options.begin(),
                 {"PROBLEM", "", msg::argument_problem_or_folder, Kind::problem_or_folder});
  options.insert(options.end(), {{"--format", "FILE", msg::option_input_format, Kind::file},
                                 {"--tests", "DIR", msg::option_format_samples, Kind::folder},
                                 {"--validator", "V", msg::option_validator, Kind::file},
                                 {"--problems", "DIR", msg::option_problems, Kind::folder},
                                 {"--include", "DIR", msg::option_include, Kind::folder}});
  return with_confinement_options(std::move(options));
}

problems::FoundFormat find_format_of(const Arguments& arguments, const app::Workshop& workshop) {
  if (!arguments.has("PROBLEM") && !arguments.has("--format") && !arguments.has("--tests") &&
      !arguments.has("--validator"))
    throw BadInput(msg::needs_problem_or_format());
  return problems::find_format(
      order_of(arguments.text("PROBLEM").value_or(""), "", arguments).request, workshop);
}

app::Order order_of(const Arguments& arguments) {
  const auto sources = [&](std::string_view option) {
    std::vector<languages::Source> all;
    for (const std::string& path : arguments.all(option)) all.push_back({path});
    return all;
  };
  for (const std::string& folder : arguments.all("--include")) {
    if (!is_folder(folder)) throw BadInput(msg::cannot_read(visible(folder), msg::not_a_folder()));
  }
  const std::optional<std::string> language = arguments.text("--language");
  // In `export`, --format names the other judge.
  const char* format = arguments.command == "export" ? "--input-format" : "--format";
  problems::Request request{
      .solution = {.path = "",
                   .language = language ? &languages::language_named(*language) : nullptr,
                   .command = arguments.text("--command")},
      .own = {
          .references = sources("--reference"),
          .generators = sources("--gen"),
          .validators = sources("--validator"),
          .checkers = sources("--checker"),
          .format = arguments.text(format).value_or(""),
          .comparison = {arguments.real("--float-tolerance", 0, 1e9), arguments.has("--strict")},
          .named_files = {arguments.text("--input-file").value_or(""),
                          arguments.text("--output-file").value_or("")},
          .include_folders = paths_of("--include", arguments),
          .site = site_of(arguments),
          .test_folders = paths_of("--tests", arguments)}};
  return {std::move(request),
          {arguments.whole("--seed", 0, UINT64_MAX).value_or(1),
           arguments.whole("--count", 0, 100'000'000), arguments.has("--samples"),
           arguments.command == "gen" ? std::nullopt : arguments.whole("--size", 0, 1000)},
          {{arguments.real("--time-limit", 0.01, 3600), arguments.real("--memory-limit", 1, 1e6)},
           arguments.has("--first")}};
}

app::Order order_of(const FilePath& source, const Arguments& arguments) {
  app::Order order = order_of(arguments);
  languages::Source& solution = order.request.solution;
  solution.path = source;
  if (source == kPiped) take_from_standard_input(solution);
  languages::refuse_if_foreign(solution);
  return order;
}

app::Order order_of(const std::string& problem, const FilePath& source,
                    const Arguments& arguments) {
  app::Order order = order_of(source, arguments);
  problems::Request& request = order.request;
  request =
      problems::Locator(problem_folders(arguments)).locate(problem, request.solution, request.own);
  return order;
}

std::vector<FilePath> problem_folders(const Arguments& arguments) {
  return problems::problem_folders(paths_of("--problems", arguments));
}

unsigned threads_of(const Arguments& arguments) {
  return arguments.whole("--threads", 1, 256).value_or(core_count());
}

std::vector<Parameter> with_confinement_options(std::vector<Parameter> parameters) {
  parameters.insert(parameters.end(), {{"--sandbox", "", msg::option_sandbox},
                                       {"--no-sandbox", "", msg::option_no_sandbox}});
  return parameters;
}

platform::Confinement confinement_of(const Arguments& arguments) {
  using platform::Confinement;
  const bool is_asked = arguments.has("--sandbox");
  if (is_asked && arguments.has("--no-sandbox")) throw BadInput(msg::sandbox_options_clash());
  if (arguments.has("--no-sandbox")) return Confinement::none;
  return is_asked || arguments.command == "review" ? Confinement::sandbox : Confinement::guard;
}

JudgingSession::JudgingSession(const Arguments& arguments)
    : runners_(threads_of(arguments), confinement_of(arguments)),
      builder_(runners_, platform::cache_folder()),
      workshop{builder_, {*this, {threads_of(arguments), parallel_for}, arguments.stop, locale()}} {
  if (const auto remedy = runners_.missing_guard()) print_note(msg::runs_unconfined(*remedy));
}

void JudgingSession::progress(const std::string& text) {
  text.empty() ? clear_progress() : show_progress(text);
}

void JudgingSession::stalled(const judge::TestResult& result) {
  print_line(report::stalled_text(result));
}

void JudgingSession::note(const Note& note) { print_note(note.text()); }

}  // namespace puli::cli
