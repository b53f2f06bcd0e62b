// What `judge` and `stress` share: their options, and the way from a suite to an exit code.
#pragma once

#include <vector>

#include "cli/command.hpp"
#include "judge/suite.hpp"

namespace puli::cli {

/// `parameters`, followed by the options for judging.
std::vector<Parameter> with_judging_options(std::vector<Parameter> parameters);

/// From --seed, --count and --tests.
judge::TestOptions test_options(const Arguments& arguments);
std::vector<FilePath> include_folders(const Arguments& arguments);

/// Judges SOURCE, prints the report, and writes the files that were asked for.
int run_judge(judge::Suite& suite, const Arguments& arguments, Output& out);

}  // namespace puli::cli
