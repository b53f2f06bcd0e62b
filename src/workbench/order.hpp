// From what the page asks, which web/backend.js describes as `Order`, to what `app` takes.
#pragma once

#include "app/app.hpp"
#include "base/json.hpp"

namespace puli::workbench {

/// No name in `asked` becomes part of a path. A problem must be the user's own or one of those that
/// are listed, a language one of puli's, and the texts stay in memory. Throws BadInput.
app::Order read_order(const Json& asked, const std::vector<FilePath>& problem_folders);

/// Whether it is a problem of the user's own that has nothing to make a test from yet.
bool lacks_samples(const problems::Request& request);

}  // namespace puli::workbench
