// What can be told about a program from its text, without compiling it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/languages/language.hpp"

namespace puli::judge {

/// `source` with its comments blanked, and with `strings` its string literals too.
std::string without_comments(std::string_view source, Family family, bool strings);

/// Whether the source has a function of that name that can be called from outside.
bool defines_function(std::string_view source, Family family, std::string_view name);

/// The C++ class that has the function `name`, unless a free function has that name too.
std::string class_holding(std::string_view source, std::string_view name);

struct JavaLayout {
  /// javac insists that the file is named after its public class.
  std::string file_class = "Main";
  /// As the JVM names it, package included; empty where no class has the method.
  std::string owner;
};
JavaLayout java_layout(std::string_view source, std::string_view method);

/// The names in the source's #include lines.
std::vector<std::string> included_names(std::string_view source);

/// The name of a file that the source opens in place of standard input or output.
std::optional<std::string> opened_file(std::string_view source, Family family);

}  // namespace puli::judge
