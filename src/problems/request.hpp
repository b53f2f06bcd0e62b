// What the user says about the problem, and the problem that comes of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problems/parts/input_format.hpp"
#include "problems/problem_ref.hpp"

namespace puli::problems {

/// What the user brings. Each, unless empty, replaces that part of the problem.
struct OwnParts {
  std::vector<Source> references = {};
  std::vector<Source> generators = {};
  std::vector<Source> validators = {};
  std::vector<Source> checkers = {};
  /// A puli.yaml. Where its text is given, the path is only its name.
  FilePath format = {};
  std::optional<std::string> format_text = std::nullopt;
  judge::ComparisonOptions comparison = {};
  languages::NamedFiles named_files = {};
  std::vector<FilePath> include_folders = {};
  const sites::Site* site = nullptr;

  /// These run before the problem's own tests, or with `replace_tests` in their place.
  std::vector<FilePath> test_folders = {};
  std::vector<judge::Test> tests = {};
  bool replace_tests = false;

  /// Whether they can stand for a problem.
  [[nodiscard]] bool describe_inputs() const {
    return !generators.empty() || !test_folders.empty() || !tests.empty() || !format.empty() ||
           !validators.empty();
  }
};

struct Located {
  ProblemRef ref = {};
  /// The same for every solution of one problem, wherever its page was saved.
  std::string identity = {};
  /// Where the problem was not named: what showed which it is.
  const Message* found_by = nullptr;
  /// The text of a page that is no file. The path in `ref` is then only its name.
  std::optional<std::string> page_text = std::nullopt;
};

struct Request {
  Located problem = {};
  /// The program to be judged. Without one, its path is empty.
  Source solution = {};
  OwnParts own = {};
};

/// What a problem is loaded for.
struct Use {
  /// No generated test will run, so none needs a reference.
  bool given_only = false;
  /// Only one input will be run, so the problem needs no test of its own.
  bool is_single_run = false;
  /// Inputs that are no tests, and can show that the solution is a function to be called with them.
  std::vector<std::string> sample_inputs = {};
  /// A doubtful reference, for a problem that has no other.
  std::optional<judge::Reference> last_resort = std::nullopt;
};

/// For a problem that was `found_by` something.
Note why_taken(const Located& located, const std::string& name);

/// Throws BadInput, and ProblemFault. It builds and runs nothing.
Problem load_problem(const Request& request, const Use& use = {});

/// For Use::sample_inputs, where the solution is a function and generators are all there is.
std::vector<std::string> generated_samples(const Request& request, const Workshop& workshop);

struct FoundFormat {
  /// Of its programs, it has only the validators that must confirm what the format makes.
  Problem problem;
  std::shared_ptr<InputFormat> format;
};

/// The format alone, which needs no reference. Throws CannotFinish where none makes inputs.
FoundFormat find_format(const Request& request, const Workshop& workshop);

}  // namespace puli::problems
