#include "languages/c/gcc.hpp"

namespace puli::languages::c {

// GCC 14 made errors of implicit declarations and the like, which the contest sites still compile.
// -fpermissive takes them again, and older versions ignore it.
Language language() {
  return {.name = "c",
          .title = "C",
          .aliases = "c11 c99 gcc",
          .extensions = ".c",
          .compiler = {"gcc", "gcc"},
          .dialects = "gnu11 gnu99 gnu2x",
          .compile_command =
              "{compiler} -std={dialect} -O2 -w -fpermissive -DONLINE_JUDGE -DBOJ "
              "-static -iquote . -idirafter . -o program {sources} -lm",
          .run_command = "{dir}/program",
          .environment = kSanitizerSettings,
          .self_test = "#include <stdio.h>\nint main(void) { puts(\"7\"); return 0; }",
          .undefined_name = {"undefined reference to"},
          .errors = native_errors(),
          .add_files = add_headers,
          .compile = compile_program,
          .read_sanitizer_report = read_sanitizer_report};
}

}  // namespace puli::languages::c
