#include "app/review.hpp"

#include <algorithm>
#include <set>

#include "app/messages.hpp"
#include "app/save.hpp"
#include "app/solution.hpp"
#include "base/display.hpp"
#include "platform/files.hpp"
#include "problems/locate/problem_finder.hpp"
#include "problems/locate/solution_finder.hpp"
#include "problems/parts/peers.hpp"
#include "problems/prepare.hpp"

namespace puli::app {
namespace {

/// The located requests of one problem's solutions.
using Group = std::vector<problems::Request>;

struct Ready {
  std::unique_ptr<const judge::PreparedProblem> prepared;
  problems::Problem problem;
  /// Where the solutions have nothing to be compared with but each other.
  std::shared_ptr<problems::Peers> peers;
};

/// Its notes are in each report, and would only bury the table.
class Review : private judge::Listener {
 public:
  Review(const ReviewOrder& order, const Workshop& workshop)
      : order_(order),
        listener_(workshop.context.listener),
        workshop_{workshop.builder, workshop.context.heard_by(*this)},
        locator_(order.problem_folders) {}

  std::vector<report::ReviewRow> run() {
    try {
      find_groups();
      for (const Group& group : groups_) judge_group(group);
    } catch (...) {
      if (!workshop_.context.stop.stop_requested()) throw;
      release_waiting();
      add_unreached();
    }
    return std::move(rows_);
  }

 private:
  void progress(const std::string& text) override {
    listener_.progress(formatted("[{0}/{1}] {2}: {3}", rows_.size() + waiting_.size() + 1,
                                 order_.files.size(), current_, text));
  }

  void add(report::ReviewRow row) {
    if (order_.on_row) order_.on_row(row);
    rows_.push_back(std::move(row));
  }

  /// What went wrong in `work`, or nothing. One file's trouble is never the whole review's.
  std::optional<std::string> trouble_in(const auto& work) {
    try {
      work();
      return std::nullopt;
    } catch (const std::exception& error) {
      if (workshop_.context.stop.stop_requested()) throw;
      return error.what();
    }
  }

  void skip(const FilePath& file, std::string why, std::string problem = {}) {
    add({file, std::nullopt, std::move(why), std::move(problem)});
  }

  /// For a problem that is not judged. Empty where it cannot even be read.
  static std::string problem_name(const Group& group) {
    try {
      return problems::load_problem(group.front(), {.given_only = true, .is_single_run = true})
          .name;
    } catch (const std::exception&) {
      return "";
    }
  }

  void add_unreached() {
    std::map<FilePath, std::string> problem_of;
    std::set<FilePath> done;
    for (const report::ReviewRow& row : rows_) done.insert(row.source);
    for (const Group& group : groups_) {
      const std::string name = problem_name(group);
      for (const problems::Request& request : group) problem_of[request.solution.path] = name;
    }
    for (const FilePath& file : order_.files) {
      if (!done.contains(file))
        rows_.push_back({.source = file, .problem = problem_of[file], .was_not_reached = true});
    }
  }

  void release_waiting() {
    for (report::ReviewRow& row : std::exchange(waiting_, {})) {
      if (row.report) peers_->add_dispute(row.source, *row.report);
      add(std::move(row));
    }
  }

  /// Under a command, a file need not be text.
  static languages::Outline outline_of(const problems::Request& request) {
    return request.solution.command ? languages::Outline()
                                    : languages::outline_of(request.solution);
  }

  problems::Request locate(const FilePath& file) {
    problems::Request request = order_.each.request;
    languages::Source& source = request.solution;
    source.path = file;
    languages::refuse_if_foreign(source);
    if (!source.command && source.likely_language() == nullptr)
      throw BadInput(msg::name_tells_no_language());
    // A file that cannot be read is found out here, where it spoils no other's problem.
    insist_on_file(file);
    outline_of(request);
    return locator_.locate(order_.problem, std::move(source), std::move(request.own));
  }

  void find_groups() {
    std::map<std::string, std::size_t> places;
    for (const FilePath& file : order_.files) {
      current_ = visible(file.filename().string());
      progress(msg::finding_problem());
      if (workshop_.context.stop.stop_requested()) throw Stopped();
      const auto trouble = trouble_in([&] {
        problems::Request request = locate(file);
        const auto [place, is_new] = places.try_emplace(request.problem.identity, groups_.size());
        (is_new ? groups_.emplace_back() : groups_[place->second]).push_back(std::move(request));
      });
      if (trouble) skip(file, *trouble);
    }
  }

  /// A request from which the group's problem can be read, if there is one: each member has its own
  /// copy of a page, and one may be damaged.
  problems::Request readable_request(Group group, const problems::Use& use) {
    // A problem of tests alone takes its function from the solution.
    std::ranges::stable_partition(group, [](const problems::Request& one) {
      return problems::may_be_solution(outline_of(one));
    });
    std::set<FilePath> tried;
    for (problems::Request& request : group) {
      request.problem.found_by = nullptr;
      if (tried.insert(request.solution.path.parent_path()).second &&
          !trouble_in([&] { problems::load_problem(request, use); }))
        return request;
    }
    return group.front();
  }

  /// Leaves in `group` those that may be solutions of `problem`.
  void skip_housekeeping(Group& group, const problems::Problem& problem) {
    const judge::TestSet* first = problem.tests.empty() ? nullptr : &problem.tests.front();
    const bool has_no_input = first != nullptr && first->load && trim(first->load(0).input).empty();
    if (has_no_input || order_.each.request.solution.command) return;
    const std::string& input_file = problem.harness.named_files.input;
    std::erase_if(group, [&](const problems::Request& request) {
      const languages::Outline source = outline_of(request);
      if (problems::may_be_solution(source, problem.harness.function) ||
          (!input_file.empty() && contains(source.text, input_file)))
        return false;
      skip(request.solution.path, msg::not_a_solution(), problem.name);
      return true;
    });
  }

  /// Nothing where no solution is left in `group`.
  std::optional<Ready> prepare(Group& group) {
    auto peers = std::make_shared<problems::Peers>();
    problems::Use use{.given_only = order_.each.tests.given_only,
                      .last_resort = peers->as_reference()};
    const problems::Request request = readable_request(group, use);
    problems::Problem problem = problems::load_problem(request, use);
    skip_housekeeping(group, problem);
    if (group.empty()) return std::nullopt;
    const auto prepared = [&] {
      return std::make_unique<const judge::PreparedProblem>(
          problems::prepare(problem, order_.each.tests, workshop_));
    };
    if (problem.is_reference_doubtful && group.size() > 1) {
      std::vector<FilePath> files;
      for (const problems::Request& own : group) files.push_back(own.solution.path);
      auto with_peers = prepared();
      if (peers->choose_panel(files, problem, *with_peers, workshop_))
        return Ready{std::move(with_peers), std::move(problem), peers};
    }
    use.last_resort.reset();
    if (problem.is_reference_doubtful) problem = problems::load_problem(request, use);
    return Ready{prepared(), std::move(problem), nullptr};
  }

  void judge_group(Group group) {
    current_ = visible(group.front().solution.path.filename().string());
    std::optional<Ready> ready;
    if (const auto fault = trouble_in([&] { ready = prepare(group); })) {
      const std::string name = group.empty() ? "" : problem_name(group);
      for (const problems::Request& request : group) skip(request.solution.path, *fault, name);
      return;
    }
    peers_ = ready ? ready->peers : nullptr;
    for (const problems::Request& request : group) {
      report::ReviewRow row{.source = request.solution.path, .problem = ready->problem.name};
      row.skipped = trouble_in([&] { row.report = judge_one(request, *ready); }).value_or("");
      // A later solution may yet differ from this one.
      ready->peers ? waiting_.push_back(std::move(row)) : add(std::move(row));
    }
    release_waiting();
  }

  judge::Report judge_one(const problems::Request& request, const Ready& ready) {
    const judge::Context& context = workshop_.context;
    current_ = visible(request.solution.path.filename().string());
    if (ready.peers) ready.peers->turn_to(request.solution.path);
    judge::Report report = report_on(request.solution, ready.problem, *ready.prepared, workshop_,
                                     [&](const languages::BuiltProgram& built) {
                                       return judge::judge(*ready.prepared, *built.program,
                                                           order_.each.judging, context);
                                     });
    if (ready.peers) ready.peers->take_back_verdict(report, context.worker());
    if (request.problem.found_by != nullptr)
      report.notes.insert(report.notes.begin(),
                          problems::why_taken(request.problem, report.problem));
    if (order_.save_folder)
      save_tests(report, request, ready.problem,
                 *order_.save_folder / replace_all(report.problem, "/", "-"));
    return report;
  }

  const ReviewOrder& order_;
  judge::Listener& listener_;
  const Workshop workshop_;
  problems::Locator locator_;
  std::string current_;
  std::vector<Group> groups_;
  std::vector<report::ReviewRow> rows_;
  /// The rows of the problem in hand, while its solutions are compared through `peers_`.
  std::vector<report::ReviewRow> waiting_;
  std::shared_ptr<problems::Peers> peers_;
};

}  // namespace

std::vector<report::ReviewRow> review(const ReviewOrder& order, const Workshop& workshop) {
  const judge::ContextScope scope(workshop.context);
  return Review(order, workshop).run();
}

}  // namespace puli::app
