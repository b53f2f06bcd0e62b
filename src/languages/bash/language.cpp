#include "languages/language.hpp"

namespace puli::languages::bash {

Language language() {
  return {.name = "bash",
          .title = "Bash",
          .aliases = "sh",
          .extensions = ".sh .bash",
          .compiler = {"bash", "bash"},
          .compile_command = "{compiler} -n {main}",
          .run_command = "{runtime} {dir}/{entry}",
          .self_test = "echo 7"};
}

}  // namespace puli::languages::bash
