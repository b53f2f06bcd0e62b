#include "sources/test_files.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "judge/checking.hpp"
#include "sources/cph.hpp"
#include "sources/messages.hpp"

namespace puli::sources {
namespace {

constexpr std::string_view kInputWords = "in inp input inputs";
/// The best first: where "1.ans" lies beside "1.out", the latter is some program's output.
constexpr std::array<std::string_view, 9> kAnswerWords{
    "ans", "answer", "answers", "expected", "sol", "ok", "out", "output", "outputs"};
constexpr int kDeepestFolder = 6;
constexpr std::size_t kMostFiles = 200'000;

/// What the words of a file's path say.
struct PathMeaning {
  /// The path with a star for each run of telling words, which an input shares with its answer.
  std::string key;
  bool is_input = false;
  /// Its place in kAnswerWords.
  std::optional<std::size_t> answer_rank;
};

/// The last telling word decides, so "in/1.out" is an answer.
PathMeaning read_path(const std::string& relative) {
  PathMeaning meaning;
  const std::string path = lower_case(relative);
  for (auto at = path.begin(); at != path.end();) {
    const auto end = is_letter(*at) ? std::find_if_not(at, path.end(), is_letter) : at + 1;
    const std::string_view word(at, end);
    const auto answer = std::ranges::find(kAnswerWords, word);
    const bool is_input = is_listed(kInputWords, word);
    if (is_input || answer != kAnswerWords.end()) {
      meaning.is_input = is_input;
      meaning.answer_rank.reset();
      if (!is_input) meaning.answer_rank = answer - kAnswerWords.begin();
      // "expected_output" is one word.
      if (meaning.key.ends_with("*_") || meaning.key.ends_with("*-")) meaning.key.pop_back();
      if (!meaning.key.ends_with('*')) meaning.key += '*';
    } else {
      meaning.key += word;
    }
    at = end;
  }
  return meaning;
}

/// Not a program, a back-up, a picture or a build's own "Makefile.in".
bool may_be_test_data(const FilePath& file) {
  std::string extension = lower_case(file.extension().string());
  extension.erase(0, 1);
  const bool is_data = std::ranges::all_of(extension, is_digit) ||
                       is_listed("txt dat a", extension) || read_path(extension).key == "*";
  const bool is_executable =
      is_listed("a.out", file.filename().string()) && read_file(file).starts_with("\177ELF");
  return is_data && !is_executable && !is_listed("Makefile MANIFEST", file.stem().string());
}

/// A folder with a solution in it belongs to another problem.
bool holds_a_solution(const FilePath& folder) {
  return std::ranges::any_of(entries_of(folder), [](const FilePath& file) {
    constexpr std::array kToolNames{"check", "valid", "gen"};
    return languages::language_of(file) != nullptr &&
           !contains_any(lower_case(file.filename().string()), kToolNames);
  });
}

class TestFinder {
 public:
  TestFinder(FilePath root, judge::Problem& problem) : root_(std::move(root)), problem_(problem) {}

  std::vector<TestFile> find() {
    walk("", 0, "");
    std::vector<TestFile> tests;
    for (auto& [key, pair] : pairs_) {
      if (pair.inputs.empty() && !pair.answer.empty()) pair.inputs = bare_input_of(pair.answer);
      if (pair.inputs.empty() && pair.answer.has_extension() && pair.is_ours)
        unpaired_.push_back(visible(pair.answer.string()));
      for (const FilePath& input : pair.is_ours ? pair.inputs : std::vector<FilePath>{})
        add_test(input, pair.answer, tests);
    }
    if (!unpaired_.empty()) problem_.left_out.push_back(msg::files_unpaired(a_few_of(unpaired_)));
    if (!foreign_.empty()) problem_.left_out.push_back(msg::folders_foreign(a_few_of(foreign_)));
    std::ranges::sort(tests, {}, [](const TestFile& file) {
      return std::pair(!contains(lower_case(file.test.origin), "sample"), file.input);
    });
    return tests;
  }

 private:
  struct Pair {
    std::vector<FilePath> inputs;
    FilePath answer;
    std::size_t answer_rank = kAnswerWords.size() + 1;
    bool is_ours = true;
  };

  static std::string a_few_of(std::vector<std::string> names) {
    constexpr std::size_t kNamed = 3;
    const bool has_more = names.size() > kNamed;
    names.resize(std::min(names.size(), kNamed));
    return join(names, ", ") + (has_more ? ", …" : "");
  }

  /// `foreign` is the enclosing folder of another problem, if there is one.
  void walk(const FilePath& folder, int depth, const std::string& foreign) {
    for (const FilePath& entry : entries_of(root_ / folder)) {
      if (++files_seen_ > kMostFiles)
        throw BadInput(msg::too_many_files(visible(root_.string()), grouped(kMostFiles)));
      const FilePath name = folder / entry.filename();
      if (is_file(entry)) {
        if (may_be_test_data(entry)) add_file(name, foreign);
      } else if (is_listed("node_modules __pycache__ venv target build",
                           entry.filename().string())) {
        continue;
      } else if (depth == kDeepestFolder) {
        foreign_.push_back(visible(name.string()));
      } else {
        const bool is_foreign = foreign.empty() && name != "test" && holds_a_solution(entry);
        walk(name, depth + 1, is_foreign ? visible(name.string()) : foreign);
      }
    }
  }

  void add_file(const FilePath& name, const std::string& foreign) {
    PathMeaning meaning = read_path(name);
    if (name.extension() == ".a") meaning = {name, false, kAnswerWords.size()};  // Polygon's.
    if (!meaning.is_input && !meaning.answer_rank) return;
    Pair& pair = pairs_[meaning.key];
    pair.is_ours = foreign.empty();
    if (!pair.is_ours && meaning.is_input && std::ranges::count(foreign_, foreign) == 0)
      foreign_.push_back(foreign);
    if (meaning.is_input) {
      pair.inputs.push_back(name);
    } else if (*meaning.answer_rank < pair.answer_rank) {
      pair.answer = name;
      pair.answer_rank = *meaning.answer_rank;
    }
  }

  /// "01" is the input of "01.a", and "1.txt" that of "1.ans".
  [[nodiscard]] std::vector<FilePath> bare_input_of(const FilePath& answer) const {
    for (const char* extension : {"", ".txt"}) {
      const FilePath input = FilePath(answer).replace_extension(extension);
      if (input != answer && !read_path(input).answer_rank && is_file(root_ / input))
        return {input};
    }
    return {};
  }

  void add_test(const FilePath& input, const FilePath& answer, std::vector<TestFile>& tests) {
    // An editor's scratch files, left empty, are no test.
    const auto is_empty = [&](const FilePath& file) {
      return file.empty() || std::filesystem::file_size(root_ / file) == 0;
    };
    if (is_empty(input) && is_empty(answer) && input.extension() != ".in") return;
    const FilePath shown = *input.begin() == "test" ? input.lexically_relative("test") : input;
    tests.push_back({.input = root_ / input,
                     .answer = answer.empty() ? "" : root_ / answer,
                     .test = {visible(shown.string())}});
  }

  FilePath root_;
  judge::Problem& problem_;
  std::map<std::string, Pair> pairs_;
  std::vector<std::string> unpaired_;
  std::vector<std::string> foreign_;
  std::size_t files_seen_ = 0;
};

}  // namespace

judge::Test load_test(const TestFile& file) {
  judge::Test test = file.test;
  try {
    if (!file.input.empty()) test.input = read_text(file.input);
    if (!file.answer.empty()) test.answer = replace_all(read_text(file.answer), "\r\n", "\n");
    if (!file.files.empty()) test.extras.files = process::read_bundle(file.files, true);
  } catch (const BadInput& error) {
    judge::blame_test(test, error.what());
  }
  return test;
}

judge::TestSet given_tests(std::vector<TestFile> files) {
  judge::TestSet set{.count = files.size(), .make = {}};
  set.has_answers = std::ranges::all_of(
      files, [](const TestFile& file) { return !file.answer.empty() || file.test.answer; });
  set.make = [files = std::move(files)](const judge::Draw& draw, process::Runner&) {
    return load_test(files[draw.index]);
  };
  return set;
}

std::vector<TestFile> find_test_files(const FilePath& folder, const FilePath& solution,
                                      judge::Problem& problem) {
  std::vector<TestFile> tests = read_cph(folder, solution, problem).tests;
  std::ranges::move(TestFinder(folder, problem).find(), std::back_inserter(tests));
  return tests;
}

}  // namespace puli::sources
