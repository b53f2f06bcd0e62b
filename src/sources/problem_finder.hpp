// From what the user typed, or from their source alone, to where a problem lies.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sources/request.hpp"

namespace puli::sources {

/// Starts the name of a catalogue problem in a located request.
inline constexpr std::string_view kCataloguePrefix = "programmers:";

struct ProblemNotFound : BadInput {
  using BadInput::BadInput;
};

/// The request's, and then those of PULI_PROBLEM_PATH. Throws BadInput.
std::vector<FilePath> problem_folders(const Request& request);

/// Makes `problem` a built-in problem's name, a catalogue problem's, a folder or a saved page, and
/// leaves it empty only where the options are the whole problem. Throws BadInput with the nearest
/// matches and the next step.
Request located(Request request);

}  // namespace puli::sources
