// From the words of a command line to an exit code.
#pragma once

namespace puli::cli {

int run(int argc, char** argv);

}  // namespace puli::cli
