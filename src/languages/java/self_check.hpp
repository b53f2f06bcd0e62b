// Java's self-checking file, and what Kotlin's shares with it.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "base/strings.hpp"

namespace puli::languages::java {

/// See Language::write_self_check. The file is ASCII, so it compiles in any encoding.
std::string write_self_check(std::string code, std::string_view data);

/// `code` with `opening` after its package and imports, and a closing brace at its end. No line is
/// added before that. `header` is a regular expression for one such statement. Throws BadInput for
/// code that no harness can run.
std::string enclosed(std::string code, std::string_view header, std::string_view opening);

/// `data` as quoted pieces of ASCII, each far below the size that a class file allows a constant.
Words string_literals(std::string_view data);

/// The sources one after another, with whole names in place of their imports. An import would reach
/// the learner's code too, and could hide a mistake in it or make one.
std::string without_imports(std::initializer_list<std::string_view> sources);

}  // namespace puli::languages::java
