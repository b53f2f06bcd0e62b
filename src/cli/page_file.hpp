// The file that --html names.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace puli::cli {

/// Its path, if a page is wanted. Call it before the work, so that a mistyped path costs no
/// waiting: it throws where the page could not be written, or would replace one of the files
/// `read`.
std::optional<std::string> page_file(const Arguments& arguments,
                                     const std::vector<std::optional<std::string>>& read);

}  // namespace puli::cli
