// Judging many solutions, with each problem prepared once.
#pragma once

#include <functional>
#include <vector>

#include "app/app.hpp"
#include "report/review.hpp"

namespace puli::app {

struct ReviewOrder {
  std::vector<FilePath> files = {};
  /// The words that name the problem which they all solve, or none.
  std::string problem = {};
  std::vector<FilePath> problem_folders = {};
  /// What applies to each. Its problem, and its solution's path, are left empty.
  Order each = {};
  /// Gets a folder of failed tests for each problem.
  std::optional<FilePath> save_folder = std::nullopt;
  /// Hears each row as soon as it is final.
  std::function<void(const report::ReviewRow&)> on_row = nullptr;
};

/// One file's trouble costs one row. Once stopped, it gives each file that it has not judged a
/// row that says so, which `on_row` does not hear.
std::vector<report::ReviewRow> review(const ReviewOrder& order, const Workshop& workshop);

}  // namespace puli::app
