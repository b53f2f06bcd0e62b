// The tasks that run the user's code, or puli's own solver.
#pragma once

#include "workbench/session.hpp"

namespace puli::workbench {

void judge_code(Session& session);
/// Starts from the machine's last judging where that had the same order, and else judges first.
void ask_why(Session& session);
void run_input(Session& session);
void trace_input(Session& session);
/// For the four solved problems.
void explain_input(Session& session);

}  // namespace puli::workbench
