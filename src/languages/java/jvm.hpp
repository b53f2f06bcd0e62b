// What the languages of the Java virtual machine share.
#pragma once

#include <string>
#include <string_view>

#include "languages/language.hpp"

namespace puli::languages::java {

inline constexpr Allowance kJvmAllowance{{2, 2}, {1, 16}};

/// The contest's settings, followed by `what`. The first heap is small, so that the measured memory
/// does not depend on the machine's.
inline std::string jvm_command(std::string_view what) {
  return "{runtime} -Xss512m -Xms32m -Xmx{memory}m -Dfile.encoding=UTF-8 -XX:+UseSerialGC "
         "-XX:-UsePerfData -DONLINE_JUDGE=1 " +
         std::string(what);
}

inline ErrorFormat jvm_errors() {
  const auto starts_report = [](std::string_view line) {
    return line.starts_with("Exception in thread \"");
  };
  return {.starts_report = starts_report,
          .foreign_lines = {"at java.base/", "PuliDriver"},
          .out_of_memory = {"OutOfMemoryError"}};
}

}  // namespace puli::languages::java
