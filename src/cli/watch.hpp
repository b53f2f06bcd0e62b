// --watch: a command, again on every save.
#pragma once

#include "cli/command.hpp"

namespace puli::cli {

/// Runs `command` whenever a file that the arguments name has changed, until Ctrl-C. A save also
/// stops the run that is going on.
int watch(int (*command)(const Arguments&, Output&), const Arguments& arguments, Output& out);

template <auto command>
int watched(const Arguments& arguments, Output& out) {
  return arguments.has("--watch") ? watch(command, arguments, out) : command(arguments, out);
}

}  // namespace puli::cli
