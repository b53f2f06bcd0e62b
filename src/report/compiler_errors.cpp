// The toolchains tell an error's place in three ways:
//
//   on its line      a.c:3:9: error: ...      a.go:3:9: ...      a.sh: line 3: ...
//   before it        File "a.py", line 3      a.js:3             a.cpp:3:9: required from here
//   just after it    --> a.rs:3:9
#include "report/compiler_errors.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/regex.hpp"
#include "base/strings.hpp"
#include "diagnose/findings.hpp"

namespace puli::report {
namespace {

constexpr std::size_t kMostErrors = 20;
constexpr std::size_t kLongestErrorLine = 2000;

/// What `line` says is wrong, if it is marked as an error.
std::optional<std::string> marked_error(const std::string& line, const std::string& file) {
  static const Regex after_place(R"(^(.+?:\d+)(?::\d+)?: (?:fatal )?error: (.*))");
  static const Regex alone(
      R"(^(?:error(?:\[\w+\])?: (?!aborting due)(.*)|(?:Sorry: )?(\w+Error: .*)))");
  static const Regex of_linker(R"(: ((?:undefined reference to|multiple definition of) .*))");
  if (const auto found = after_place.find(line)) {
    // A library's place would only distract, but the user's own header is worth naming.
    const std::string& place = (*found)[1];
    const bool is_beside = !place.starts_with('/') && diagnose::lines_named_in(place, file).empty();
    return (is_beside ? place + ": " : "") + (*found)[2];
  }
  if (const auto found = alone.find(line)) return (*found)[1] + (*found)[2];
  if (const auto found = of_linker.find(line)) return (*found)[1];
  return std::nullopt;
}

/// Go and Bash print nothing but errors, and so do not mark them.
std::optional<std::string> unmarked_error(const std::string& line, const std::string& file) {
  static const Regex after_line(R"(^(?:: line |:)\d+(?::\d+)?: (?!warning: |note: )(\S.*))");
  const auto found =
      line.starts_with(file) ? after_line.find(line.substr(file.size())) : std::nullopt;
  return found ? std::optional((*found)[1]) : std::nullopt;
}

std::vector<CompilerError> errors_by(decltype(marked_error) error_in, const Words& lines,
                                     const std::string& file) {
  const auto line_named_in = [&](const std::string& text) {
    const std::vector<int> named = diagnose::lines_named_in(text, file);
    return named.empty() ? 0 : named.front();
  };
  std::vector<CompilerError> errors;
  int place = 0;
  for (std::size_t i = 0; i < lines.size() && errors.size() < kMostErrors; ++i) {
    // A warning has nothing to do with the linker's error that may follow it.
    if (const int named = line_named_in(lines[i]))
      place = contains(lines[i], ": warning: ") || contains(lines[i], ": note: ") ? 0 : named;
    std::optional<std::string> text = error_in(lines[i], file);
    if (!text) continue;
    if (i + 1 < lines.size() && trim(lines[i + 1]).starts_with("--> "))
      place = line_named_in(lines[i + 1]);
    // javac names what it cannot find below the line of source and its caret.
    if (i + 3 < lines.size() && lines[i + 3].starts_with("  symbol:"))
      *text += ": " + std::string(trim(lines[i + 3].substr(lines[i + 3].find(':') + 1)));
    if (std::ranges::count(errors, place, &CompilerError::line) == 0)
      errors.push_back({place, std::move(*text)});
  }
  return errors;
}

}  // namespace

std::vector<CompilerError> errors_in(std::string_view message, const std::string& file) {
  Words lines;
  for (const std::string_view line : lines_of(message))
    lines.push_back(visible(trim_end(line.substr(0, kLongestErrorLine))));
  std::vector<CompilerError> errors = errors_by(marked_error, lines, file);
  if (errors.empty()) errors = errors_by(unmarked_error, lines, file);
  if (errors.empty()) errors.push_back({0, on_one_line(message, 4 * kScreenWidth)});
  return errors;
}

}  // namespace puli::report
