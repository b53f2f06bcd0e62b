// Shrinks a function's arguments as values: lists, strings and numbers.
#pragma once

#include <string>

#include "format/model.hpp"

namespace puli::format {

/// Offers `try_input` simpler arguments until none fails or the budget is out. It knows no rule of
/// the problem, so `try_input` must tell which are legal.
void shrink_arguments(const std::string& input, const TryInput& try_input);

}  // namespace puli::format
