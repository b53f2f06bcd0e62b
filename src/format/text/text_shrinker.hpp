// Shrinks an input whose grammar is not known.
#pragma once

#include <functional>
#include <string>

#include "format/model.hpp"

namespace puli::format::text {

/// Offers `try_text` texts that are shorter than the last one that failed, or as long and earlier
/// in ASCII order, until none fails or the budget is out. No text is offered twice. Returns the
/// last that failed.
///
/// `validated` says that `try_text` can tell illegal inputs. Without that, only safe guesses are
/// made.
std::string shrink_text(const std::string& text, bool validated,
                        const std::function<TryResult(const std::string&)>& try_text);

}  // namespace puli::format::text
