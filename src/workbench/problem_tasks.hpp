// The tasks that tell of problems. None of them runs the user's code.
#pragma once

#include "workbench/session.hpp"

namespace puli::workbench {

/// The list to choose from.
void send_problems(Session& session);
/// One problem's bounds, what the editor starts from in each language, and an input to start from.
void send_problem(Session& session);
/// The format of a problem of one's own, and some inputs that it makes.
void send_format(Session& session);

}  // namespace puli::workbench
