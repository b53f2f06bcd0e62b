#include "cli/command_line.hpp"

int main(int argc, char** argv) { return puli::cli::run(argc, argv); }
