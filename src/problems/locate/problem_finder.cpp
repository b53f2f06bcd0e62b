#include "problems/locate/problem_finder.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/display.hpp"
#include "base/regex.hpp"
#include "base/strings.hpp"
#include "judge/test_maker.hpp"
#include "platform/files.hpp"
#include "problems/catalogue/catalogue_search.hpp"
#include "problems/folders/folder_kind.hpp"
#include "problems/folders/puli_yaml.hpp"
#include "problems/folders/test_files.hpp"
#include "problems/locate/problem_list.hpp"
#include "problems/locate/unknown_problem.hpp"
#include "problems/messages.hpp"
#include "problems/pages/function_problem.hpp"
#include "problems/pages/phrases.hpp"
#include "solvers/registry.hpp"

namespace puli::problems {
namespace {

using Site = SiteLink::Site;
using Found = std::optional<ProblemRef>;

/// Baekjoon's numbers have no more.
constexpr std::size_t kBaekjoonDigits = 5;

class ProblemFinder {
 public:
  ProblemFinder(const Source& solution, const std::vector<FilePath>& folders,
                std::map<FilePath, FolderTests>& known)
      : solution_(solution), folders_(folders), known_(known) {}

  Located run(const std::string& words) {
    result_.ref = words.empty() ? from_source() : from_name(words);
    if (result_.identity.empty()) result_.identity = stored_name_of(result_.ref);
    return std::move(result_);
  }

  /// A page of a problem that puli has stands for that one, and lends it its examples.
  [[nodiscard]] Found known_by(const SavedPage& page, const FilePath& file) const {
    const auto& [site, number] = page.link;
    if (Found known = number.empty() ? std::nullopt : on_site(site, number)) {
      if (auto* entry = std::get_if<EntryRef>(&*known)) entry->page = file;
      return known;
    }
    // A pasted statement has no link, and a company's test may borrow a title.
    for (const catalogue::Entry* entry : number.empty() ? entries_titled(page.title) : Entries()) {
      if (std::ranges::is_permutation(parameters_of(*entry), page.names))
        return EntryRef{entry, file};
    }
    return std::nullopt;
  }

 private:
  const Outline& source() {
    if (!source_) source_ = outline_of(solution_);
    return *source_;
  }

  [[nodiscard]] bool has_tests_of_solution(const FilePath& folder) const {
    try {
      const Problem problem = read_folder(folder, solution_.path);
      return !problem.tests.empty() || !problem.references.empty();
    } catch (const Error&) {
      return true;  // What is wrong with it is told when it is judged.
    }
  }

  bool has_tests(const FilePath& folder) {
    const auto [known, is_new] = known_.try_emplace(folder, FolderTests::none);
    FolderTests& tests = known->second;
    if (is_new && has_tests_of_solution(folder)) tests = FolderTests::for_all;
    if (is_new && has_tests_by_solution(folder)) tests = FolderTests::by_solution;
    if (tests != FolderTests::by_solution) return tests == FolderTests::for_all;
    if (!has_tests_of_solution(folder)) return false;
    result_.identity = solution_.path;  // It is a problem of its own.
    return true;
  }

  /// The file's name, and the three folders above it.
  [[nodiscard]] std::string nearby_path() const {
    if (solution_.path.empty()) return "";
    const FilePath path = absolute_path(solution_.path);
    const FilePath top = path.parent_path().parent_path().parent_path().parent_path();
    return normalised(path.lexically_relative(top).string());
  }

  bool is_program() { return source().reads_input; }
  bool defines_solution() { return !source().solutions().empty(); }

  /// In the folders that the user named, at any of `places`.
  [[nodiscard]] Found in_folders(const std::string& name, std::string_view places) const {
    for (const FilePath& root : folders_) {
      for (const std::string_view place : words_of(places)) {
        if (is_folder(root / place / name))
          return FolderRef{(root / place / name).lexically_normal()};
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] Found on_site(Site site, const std::string& number) const {
    const Solver* solver = find_solver(number);
    if (solver != nullptr && solver->about.function.name.empty() == (site == Site::baekjoon))
      return SolvedRef{solver};
    if (site == Site::baekjoon) return in_folders(number, "testcase/boj boj .");
    if (site == Site::programmers && find_entry(number) != nullptr)
      return EntryRef{find_entry(number)};
    return in_folders(number, site == Site::programmers ? "programmers" : "leetcode");
  }

  /// The site that the source is written for, if that has numbers of its own that puli does not
  /// know.
  std::optional<std::string> other_site() {
    if (!is_file(solution_.path) || defines_solution()) return std::nullopt;
    const FilePath path = absolute_path(solution_.path);
    const FilePath page = path.parent_path() / "README.md";
    const std::string above = path.parent_path().parent_path().parent_path().filename();
    const std::string start = is_file(page) ? read_start(page, 600).value_or("") : "";
    for (const std::string& clue : {source().text, find_link(start) ? "" : start}) {
      const std::vector<Groups> links = find_phrase("other_site_link", clue);
      if (!links.empty()) return links.front()[0];
    }
    return is_listed("SWEA goormlevel", above) ? std::optional(above) : std::nullopt;
  }

  /// Whether that is a problem of Programmers that asks for a whole program, and the source or its
  /// path tells it from Baekjoon's problem of the same number.
  bool is_programmers_program(const std::string& number) {
    const catalogue::Entry* entry = find_entry(number);
    return entry != nullptr && !entry->wants_function() &&
           (number.size() > kBaekjoonDigits || is_phrase("site_in_path", nearby_path()) ||
            source().has_class("Solution"));
  }

  /// A function goes to Programmers, and a whole program only where that asks for one.
  Found by_number(const std::string& number) {
    Found function = on_site(Site::programmers, number);
    const Found program = on_site(Site::baekjoon, number);
    if (is_programmers_program(number)) return function;
    if (!function || !program)
      return is_program() && !defines_solution() ? program : function ? function : program;
    return is_program() || (!source().text.empty() && !defines_solution()) ? program : function;
  }

  /// Of problems that share a title, the names of the source's parameters tell which is meant.
  Found by_title(std::string_view title) {
    const std::string key = title_key(title);
    const Entries titled = entries_titled(title);
    Entries meant = titled;
    if (titled.size() > 1)
      std::erase_if(meant, [&](const auto* entry) { return !has_parameters_of(source(), *entry); });
    if (meant.size() == 1) return EntryRef{meant.front()};
    if (!titled.empty()) {
      Words numbers;
      for (const catalogue::Entry* entry : titled)
        numbers.push_back(formatted("{0} (Lv.{1})", entry->number, entry->level));
      ambiguity_ = msg::title_is_ambiguous(quote(title), join(numbers, ", "));
    }
    const LocaleScope korean(Locale::korean);
    for (const Solver* solver : all_solvers()) {
      if (title_key(solver->about.title()) == key) return SolvedRef{solver};
    }
    return std::nullopt;
  }

  /// It reads every folder's metadata, so it comes last.
  [[nodiscard]] Found by_title_in_folders(std::string_view title) const {
    const std::string key = title_key(title);
    std::vector<ListedProblem> found = list_problems(folders_);
    std::erase_if(found, [&](const ListedProblem& one) {
      return key.empty() || !one.title.empty() || title_key(title_of(one)) != key;
    });
    if (found.size() < 2) return found.empty() ? Found() : found.front().ref;
    std::vector<std::string> numbers;
    numbers.reserve(found.size());
    for (const ListedProblem& one : found) numbers.push_back(visible(one.number));
    throw ProblemNotFound(msg::title_is_ambiguous(quote(title), join(numbers, ", ")));
  }

  Found by_page(const FilePath& file) {
    const std::optional<SavedPage> page = is_file(file) ? read_saved_page(file) : std::nullopt;
    if (!page) return std::nullopt;
    const auto& [site, number] = page->link;
    if (Found known = known_by(*page, file)) return known;
    if (!number.empty()) result_.identity = formatted("{0} {1}", static_cast<int>(site), number);
    if (site != Site::baekjoon) return PageRef{file};
    if (!has_tests(file.parent_path() / ".")) refuse(page->link);
    return FolderRef{file.parent_path() / "."};
  }

  Found by_folder(const FilePath& folder) {
    if (has_tests(folder)) return FolderRef{folder};
    return by_page(page_in(folder, solution_.path));
  }

  ProblemRef from_name(const std::string& name) {
    // A folder that is named like a solved problem is reached as ./NAME.
    if (const Solver* solver = find_solver(name)) return SolvedRef{solver};
    if (const Found folder = is_folder(name) ? by_folder(name) : std::nullopt) return *folder;
    if (const Found page = by_page(name)) return *page;
    if (is_listed(".md .txt", lower_case(FilePath(name).extension().string()))) {
      insist_on_file(name);
      throw BadInput(msg::not_a_saved_page(visible(name)));
    }
    std::optional<SiteLink> link = find_link(name);
    if (const auto prefixed = Regex(R"((?i)^(?:(programmers)|boj):(\d+)$)").find(name))
      link = {(*prefixed)[1].empty() ? Site::baekjoon : Site::programmers, (*prefixed)[2]};
    if (const auto site = !link && to_integer(name) ? other_site() : std::nullopt)
      throw ProblemNotFound(msg::problem_of_other_site(*site));
    const Found found = link               ? on_site(link->site, link->number)
                        : to_integer(name) ? by_number(name)
                                           : by_title(name);
    if (found) return *found;
    if (link) refuse(*link);
    if (!ambiguity_.empty()) throw ProblemNotFound(ambiguity_);
    if (contains(name, "://")) throw ProblemNotFound(msg::unknown_link(quote(name)));
    if (is_folder(name)) return FolderRef{name};
    if (contains(name, "/")) {
      throw BadInput(msg::cannot_read(visible(name),
                                      is_file(name) ? msg::not_a_folder() : msg::no_such_file()));
    }
    if (const Found own = in_folders(name, ".")) return *own;
    if (const Found titled = to_integer(name) ? Found() : by_title_in_folders(name)) return *titled;
    if (!to_integer(name)) throw ProblemNotFound(why_title_is_unknown(name));
    const bool is_contest = name.size() <= kBaekjoonDigits && !defines_solution();
    refuse({is_contest ? Site::baekjoon : Site::programmers, name});
  }

  /// By the number or the title in the name of a file or a folder.
  Found by_path_part(const std::string& part, const std::string& whole_path) {
    if (is_phrase("other_site_in_path", whole_path)) return std::nullopt;
    for (const Groups& found : Regex(R"((?<![0-9])[1-9][0-9]{3,5}(?![0-9]))").find_all(part)) {
      const std::string& number = found.front();
      if (is_programmers_program(number)) return EntryRef{find_entry(number)};
      // Both sites have a 1844, and a function is never taken for a program or the other way.
      const bool is_function =
          defines_solution() && (!is_program() || is_phrase("site_in_path", whole_path));
      if (const Found problem = on_site(is_function ? Site::programmers : Site::baekjoon, number);
          problem && (is_function || is_program()))
        return problem;
    }
    if (is_phrase("contest_in_path", whole_path)) return std::nullopt;
    const std::string title = rewritten("title_in_path", normalised(part));
    if (defines_solution()) return by_title(title);
    for (const catalogue::Entry* entry : entries_titled(title)) {
      if (!entry->wants_function() && is_phrase("site_in_path", whole_path)) return EntryRef{entry};
    }
    return std::nullopt;
  }

  ProblemRef from_source() {
    const FilePath path = absolute_path(solution_.path);
    const FilePath folder = solution_.path.parent_path() / ".";
    if (!solution_.text) insist_on_file(solution_.path);
    const auto because = [&](const Message& reason, const ProblemRef& problem) {
      result_.found_by = &reason;
      return problem;
    };
    // A file's own link or name says more than a page that it may share with other files.
    if (const std::optional<SiteLink> link = find_link(source().text)) {
      if (const Found found = on_site(link->site, link->number))
        return because(msg::found_by_link, *found);
      if (solution_.text) refuse(*link);
    }
    // A source that is no file lies in no folder, and its name is not the user's.
    if (solution_.text) throw ProblemNotFound(msg::text_names_no_problem());
    const std::string nearby = nearby_path();
    const FilePath page = page_in(folder, solution_.path);
    if (const std::optional<std::string> site = other_site()) {
      if (has_tests(folder)) return because(msg::found_by_tests, FolderRef{folder});
      throw ProblemNotFound(msg::problem_of_other_site(*site));
    }
    const Found by_name = by_path_part(path.stem(), nearby);
    if (by_name && !is_file(page)) return because(msg::found_by_name, *by_name);
    if (const Found found = by_page(page)) return because(msg::found_by_page, *found);
    if (by_name) return because(msg::found_by_name, *by_name);
    for (const FilePath& above : {path.parent_path(), path.parent_path().parent_path()}) {
      if (const Found found = by_path_part(above.filename(), nearby))
        return because(msg::found_by_folder_name, *found);
    }
    if (has_tests(folder)) return because(msg::found_by_tests, FolderRef{folder});
    if (const std::optional<SiteLink> link = find_link(source().text)) refuse(*link);
    if (!ambiguity_.empty()) throw ProblemNotFound(ambiguity_);
    static const Regex number(R"((?<![0-9])[1-9][0-9]{4,5}(?![0-9]))");
    const auto named =
        number.find(path.stem().string() + ' ' + path.parent_path().filename().string());
    if (named && defines_solution() && !is_program() && !is_phrase("other_site_in_path", nearby))
      refuse({Site::programmers, named->front()});
    throw ProblemNotFound(msg::problem_not_found(visible(solution_.path.filename().string())));
  }

  [[noreturn]] void refuse(const SiteLink& link) {
    throw ProblemNotFound(why_number_is_unknown(link, source(), !folders_.empty()));
  }

  const Source& solution_;
  const std::vector<FilePath>& folders_;
  std::map<FilePath, FolderTests>& known_;
  Located result_;
  /// Why a title did not settle it. A page or a folder's number still may.
  std::string ambiguity_;
  std::optional<Outline> source_;
};

}  // namespace

std::vector<FilePath> problem_folders(std::vector<FilePath> named) {
  std::vector<FilePath> folders = std::move(named);
  const char* listed = std::getenv("PULI_PROBLEM_PATH");  // NOLINT(concurrency-mt-unsafe)
  for (const FilePath& folder : folders) {
    if (!is_folder(folder))
      throw BadInput(msg::cannot_read(visible(folder.string()), msg::not_a_folder()));
  }
  for (const std::string_view folder : split(listed != nullptr ? listed : "", ':')) {
    if (!folder.empty()) folders.emplace_back(folder);
  }
  return folders;
}

Located locate_statement(std::string_view text, const FilePath& name) {
  if (text.size() > kLargestSavedPage)
    throw BadInput(msg::cannot_read(name.string(), msg::over_bytes(grouped(kLargestSavedPage))));
  Located located{.ref = PageRef{name}, .page_text = judge::with_plain_line_ends(text)};
  const std::optional<SavedPage> page = parse_saved_page(*located.page_text);
  if (!page) throw BadInput(msg::not_a_saved_page(name.string()));
  const Source no_solution;
  const std::vector<FilePath> no_folders;
  std::map<FilePath, FolderTests> unused;
  if (const Found known = ProblemFinder(no_solution, no_folders, unused).known_by(*page, name))
    located.ref = *known;
  return located;
}

Request Locator::locate(const std::string& words, Source solution, OwnParts own) {
  const bool is_folder_meant = find_solver(words) == nullptr && is_folder(words);
  const Found saved = is_folder_meant ? apply_saved_settings(words, own) : std::nullopt;
  Located located;
  if (saved) {
    located = {*saved, stored_name_of(*saved)};
  } else if (!words.empty() || (!own.describe_inputs() && !solution.path.empty())) {
    located = ProblemFinder(solution, folders_, known_).run(words);
  }
  return {std::move(located), std::move(solution), std::move(own)};
}

}  // namespace puli::problems
