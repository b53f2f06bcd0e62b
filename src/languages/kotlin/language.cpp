#include "languages/java/jvm.hpp"

namespace puli::languages::kotlin {

Language language() {
  static const std::string run = java::jvm_command("-jar {dir}/program.jar");
  return {
      .name = "kotlin",
      .title = "Kotlin",
      .aliases = "kt",
      .extensions = ".kt",
      .allowance = java::kJvmAllowance,
      .compiler = {"kotlinc", "kotlin"},
      .runtime = {"java", "default-jdk-headless"},
      .compile_command = "{compiler} -J-Xmx1024m -nowarn -include-runtime -d program.jar {sources}",
      .run_command = run,
      .self_test = "fun main(arguments: Array<String>) { println(7) }",
      .undefined_name = {"unresolved reference"},
      .errors = java::jvm_errors()};
}

}  // namespace puli::languages::kotlin
