#include "languages/language.hpp"

namespace puli::languages::go {
namespace {

bool starts_panic(std::string_view line) {
  return line.starts_with("panic: ") || line.starts_with("fatal error: ") ||
         line.starts_with("runtime: ");
}

}  // namespace

// Go finds its build cache through the user's environment, and so compiles its library only once.
Language language() {
  return {.name = "go",
          .title = "Go",
          .aliases = "golang",
          .extensions = ".go",
          .allowance = {{1, 1}, {2, 512}},
          .compiler = {"go", "golang-go", {"env", "GOROOT"}, "/bin/go"},
          .compile_command = "{compiler} build -trimpath -o program {sources}",
          .run_command = "{dir}/program",
          .self_test = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(7) }",
          .undefined_name = {"undefined: "},
          .errors = {.starts_report = starts_panic,
                     .foreign_lines = {"goroutine "},
                     .out_of_memory = {"runtime: out of memory"}}};
}

}  // namespace puli::languages::go
