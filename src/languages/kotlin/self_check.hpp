// Kotlin's self-checking file.
#pragma once

#include <string>
#include <string_view>

namespace puli::languages::kotlin {

/// See Language::write_self_check.
std::string write_self_check(std::string code, std::string_view data);

}  // namespace puli::languages::kotlin
