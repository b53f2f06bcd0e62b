// <bits/stdc++.h>, precompiled in the user's cache folder. Reading it is three quarters of a
// learner's build.
//
// GCC takes the header only where it gives the same program: as the file's first token, under the
// same options and macros. Otherwise it goes on to the real one.
#pragma once

#include "languages/compiler.hpp"

namespace puli::languages::c {

/// Runs `command` among `files`, as Compiler::run does, with the header where that helps. A failure
/// is always that of a run without it.
Execution run_with_precompiled_header(const Compiler& compiler, const Words& command,
                                      const Bundle& files);

}  // namespace puli::languages::c
