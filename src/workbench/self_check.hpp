// The task that makes a self-checking file.
#pragma once

#include "workbench/session.hpp"

namespace puli::workbench {

/// Its news is {"file": {"name": …, "text": …}}.
void send_self_check(Session& session);

}  // namespace puli::workbench
