// Which tests are made from a problem's format: the smallest, random ones that grow, and the worst.
#pragma once

#include <memory>
#include <string>

#include "sources/input_format.hpp"

namespace puli::sources {

/// Has `problem` find its format when it is prepared, and take tests from it. `gen_command` is the
/// start of a `puli gen` for the same format.
void add_format_tests(const std::shared_ptr<InputFormat>& input_format, bool may_guess,
                      const std::string& gen_command, judge::Problem& problem);

}  // namespace puli::sources
