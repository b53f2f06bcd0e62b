// `review`, which judges every solution under some paths.
#include "report/review.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/interrupt.hpp"
#include "base/strings.hpp"
#include "cli/judging.hpp"
#include "cli/judging_messages.hpp"
#include "cli/page_file.hpp"
#include "cli/watch.hpp"
#include "report/report.hpp"
#include "sources/peers.hpp"
#include "sources/puli_yaml.hpp"
#include "sources/solution_finder.hpp"

namespace puli::cli {
namespace {

/// The located requests of one problem's solutions.
using Group = std::vector<sources::Request>;

/// Its notes are in each report, and would only bury the table.
class Review : private judge::Listener {
 public:
  Review(const Arguments& arguments, std::vector<FilePath> files, Output& out)
      : arguments_(arguments),
        files_(std::move(files)),
        out_(out),
        options_(test_options(arguments)),
        session_(arguments),
        context_{*this, session_.context.toolchains, session_.context.stop, locale()} {}

  /// After Ctrl-C, the rows so far.
  std::vector<report::ReviewRow> run() {
    try {
      for (const Group& group : groups()) judge_group(group);
    } catch (...) {
      if (!context_.stop.stop_requested()) throw;
    }
    clear_progress();
    return std::move(rows_);
  }

 private:
  void progress(const std::string& text) override {
    show_progress(formatted("[{0}/{1}] {2}: {3}", rows_.size() + 1, files_.size(), current_, text));
  }

  void add(report::ReviewRow row) {
    if (arguments_.has("--json")) {
      clear_progress();
      out_ << report::as_json(row);
      out_.flush();
    }
    rows_.push_back(std::move(row));
  }

  /// What went wrong in `work`, or nothing. One file's trouble is never the whole review's.
  std::optional<std::string> trouble_in(const auto& work) {
    try {
      work();
      return std::nullopt;
    } catch (const std::exception& error) {
      if (context_.stop.stop_requested()) throw;
      return error.what();
    }
  }

  std::vector<Group> groups() {
    std::vector<Group> all;
    std::map<std::string, std::size_t> places;
    const auto bare_folders = std::make_shared<std::set<FilePath>>();
    for (const FilePath& file : files_) {
      current_ = visible(file.filename().string());
      progress(msg::finding_problem());
      throw_if_interrupted();
      const auto trouble = trouble_in([&] {
        if (languages::language_of(file) == nullptr && !arguments_.has("--language") &&
            !arguments_.has("--command"))
          throw BadInput(msg::language_not_judged(visible(file.extension().string())));
        sources::Request request =
            request_of(arguments_.text("--problem").value_or(""), file, arguments_);
        request.bare_folders = bare_folders;
        request = sources::located(sources::with_saved_settings(std::move(request)));
        const auto [place, is_new] = places.try_emplace(request.identity, all.size());
        (is_new ? all.emplace_back() : all[place->second]).push_back(std::move(request));
      });
      if (trouble) add({file, std::nullopt, *trouble});
    }
    return all;
  }

  void judge_group(const Group& group) {
    std::vector<FilePath> files;
    for (const sources::Request& request : group) files.push_back(request.solution);
    sources::Request request = group.front();
    request.found_by.clear();
    const auto peers = std::make_shared<sources::Peers>(files);
    if (files.size() > 1) request.last_resort = peers->as_reference();
    current_ = visible(files.front().filename().string());
    std::optional<judge::PreparedProblem> prepared;
    const auto fault = trouble_in([&] {
      prepared = judge::prepare(sources::load_problem(request), options_, context_);
      if (prepared->problem.is_reference_doubtful)
        peers->try_on_samples(*prepared, context_.runners().runner());
    });
    for (const sources::Request& own : group) {
      report::ReviewRow row{own.solution};
      row.skipped = (fault ? fault : trouble_in([&] {
                      row.report = judge_one(own, *prepared, peers->leave_out(own.solution));
                    })).value_or("");
      add(std::move(row));
    }
  }

  judge::Report judge_one(const sources::Request& request, const judge::PreparedProblem& prepared,
                          const std::vector<std::string>& others) {
    current_ = visible(request.solution.filename().string());
    judge::Report report =
        judge::judge(prepared, submission_of(request.solution, arguments_), context_);
    if (!request.found_by.empty())
      report.notes.insert(report.notes.begin(), sources::why_taken(request, prepared.problem));
    if (report.is_reference_doubtful && !others.empty())
      report.notes.push_back(msg::compared_with(join(others, ", ")));
    if (const std::optional<std::string> folder = arguments_.text("--save")) {
      const FilePath own = FilePath(*folder) / replace_all(prepared.problem.name, "/", "-");
      if (!report::save_failures(report, own).empty())
        sources::save_settings(request, prepared.problem, own);
    }
    return report;
  }

  const Arguments& arguments_;
  std::vector<FilePath> files_;
  Output& out_;
  judge::TestOptions options_;
  JudgingSession session_;
  judge::Context context_;
  std::string current_;
  std::vector<report::ReviewRow> rows_;
};

int review(const Arguments& arguments, Output& out) {
  const std::vector<std::string> paths = arguments.all("PATH");
  std::vector<FilePath> files = sources::find_solutions({paths.begin(), paths.end()});
  // A mistyped option is one complaint, and not one for each file.
  const sources::Request shared =
      request_of(arguments.text("--problem").value_or(""), "", arguments);
  submission_of("", arguments);
  sources::located(shared);
  std::erase_if(files, [&](const FilePath& file) {
    return std::ranges::any_of(shared.references, std::bind_front(is_same_file, file));
  });
  if (files.empty()) throw BadInput(msg::no_solutions(visible(join(paths, ", "))));
  const std::optional<std::string> page = page_file(arguments, {files.begin(), files.end()});
  if (!arguments.has("--sandbox")) print_note(msg::sandbox_reminder());

  const std::vector<report::ReviewRow> rows = Review(arguments, std::move(files), out).run();
  const int signal = take_interrupt();
  if (signal == 0 && arguments.stop.stop_requested()) throw process::Stopped();
  if (!arguments.has("--json")) out << report::review_as_text(rows, Painter::for_standard_output());
  out.flush();
  if (page) replace_file(*page, report::review_as_page(rows));
  if (signal != 0) throw Error(128 + signal, msg::interrupted());
  int code = kCannotFinish;
  for (const report::ReviewRow& row : rows) {
    if (row.report && code != kNotRight) code = row.report->failures.empty() ? kDone : kNotRight;
  }
  return code;
}

}  // namespace

Command review_command() {
  using Kind = Parameter::Kind;
  return {"review", msg::command_review, "puli review my-repository --html review.html",
          with_judging_options(
              {{"PATH", "", msg::argument_paths, Kind::file, true, true},
               {"--problem", "PROBLEM", msg::option_problem, Kind::problem_or_folder}}),
          watched<review>};
}

}  // namespace puli::cli
