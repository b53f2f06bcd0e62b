// From what the user typed, or from their source alone, to which problem is meant.
#pragma once

#include <map>
#include <string>

#include "problems/request.hpp"

namespace puli::problems {

struct ProblemNotFound : BadInput {
  using BadInput::BadInput;
};

/// `named`, and then those of PULI_PROBLEM_PATH. Throws BadInput.
std::vector<FilePath> problem_folders(std::vector<FilePath> named);

/// The problem of a statement that is in no file, as `Locator` would find it for one of that
/// `name`. Throws BadInput.
Located locate_statement(std::string_view text, const FilePath& name);

/// For which of its solutions a folder holds tests.
enum class FolderTests { none, for_all, by_solution };

/// One of these serves all the files of a review: reading a folder once for each of its files would
/// take quadratic time.
class Locator {
 public:
  /// They are checkouts of testcase-ac, and folders of problem folders.
  explicit Locator(std::vector<FilePath> folders) : folders_(std::move(folders)) {}

  /// `words` name the problem. Without them, `own` stands for one, or else the solution must show
  /// which it is. Saved tests bring their settings along. Throws BadInput with the cause and the
  /// next step.
  Request locate(const std::string& words, Source solution, OwnParts own);

 private:
  std::vector<FilePath> folders_;
  std::map<FilePath, FolderTests> known_;
};

}  // namespace puli::problems
