#include "languages/language.hpp"

#include "base/strings.hpp"

namespace puli::languages::bash {
namespace {

bool starts_complaint(std::string_view line) { return contains(line, ".sh: line "); }

}  // namespace

Language language() {
  return {
      .name = "bash",
      .title = "Bash",
      .aliases = "sh",
      .extensions = ".sh .bash",
      .compiler = {"bash", "bash"},
      .compile_command = "{compiler} -n {main}",
      .run_command = "{runtime} {dir}/{entry}",
      .self_test = "echo 7",
      .errors = {.starts_report = starts_complaint},
      // A question to the person at the keyboard is no input.
      .outlining = {
          R"((?m)(?:^|[;|&]|\bwhile|\bdo)\s*(?:IFS=\S*\s+)?(?:read|mapfile|readarray)\s+(?!-\w*p)[-\w])"
          R"(|\$\(cat\)|stdin)"}};
}

}  // namespace puli::languages::bash
