// A function-style problem of which there are only examples, and perhaps a statement.
#pragma once

#include "sources/input_format.hpp"
#include "sources/readme/saved_page.hpp"

namespace puli::sources {

/// Its tests are the page's examples, and its format is a guess. Throws ProblemFault for a page
/// without any, or whose examples cannot be judged. `solution` may show the order of the
/// parameters.
SourcedProblem saved_problem(SavedPage page, const FilePath& file, const FilePath& solution);

judge::TestSet example_tests(const std::vector<SavedPage::Example>& examples);

/// Where `problem` names no function, yet its tests are the arguments of the one that `solution`
/// defines: makes it that function's problem, and returns a guess at its format.
std::optional<KnownFormat> take_function_of(const FilePath& solution, judge::Problem& problem);

/// Whether the source seems to read standard input, as a whole program does.
bool reads_standard_input(std::string_view source);

}  // namespace puli::sources
