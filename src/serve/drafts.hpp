// The workbench's drafts, in the user's state folder. docs/reference/workbench.md has the file's
// format. Only the page reads what a record holds, and only the page migrates version 1.
#pragma once

#include "base/json.hpp"

namespace puli::serve {

/// A list of files' contents: the drafts, and the backups of version 1 beside them. Throws
/// CannotFinish for a file of drafts that it cannot read, which is then never replaced.
Json load_drafts();

/// Merges `records`, an object by their ids, into the file: of two with one id, the later stays.
/// Throws CannotFinish.
void store_drafts(const Json& records);

}  // namespace puli::serve
