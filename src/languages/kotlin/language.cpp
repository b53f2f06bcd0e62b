#include "base/regex.hpp"
#include "base/strings.hpp"
#include "languages/java/jvm.hpp"
#include "languages/kotlin/self_check.hpp"
#include "languages/outline.hpp"

namespace puli::languages::kotlin {
namespace {

/// A function is called by Java's driver, so that needs javac too.
Built compile(Compiler& compiler) {
  Built built = compiler.built_by(compiler.run(compiler.usual_command()));
  if (!compiler.project().may_define_function()) return built;
  Words command = compiler.command_of(language_named("java"), java::kJavac);
  Bundle helpers = java::helper_sources(true);
  for (const BundledFile& file : helpers) command.push_back(file.name);
  for (BundledFile& file : compiler.built_by(compiler.run(command, helpers)).files)
    built.files.push_back(std::move(file));
  java::find_entry(compiler, built);
  return built;
}

std::string write_call(const Executable& program, std::string_view arguments) {
  const auto as_array = [](const std::string& items, std::string_view type, std::string_view) {
    const std::string_view item = item_type(type);
    const bool is_primitive = is_listed("int long double boolean char", item);
    return (type.ends_with('>') ? "listOf("
            : is_primitive      ? std::string(item) + "ArrayOf("
                                : "arrayOf(") +
           items + ')';
  };
  return java::call_in(program, arguments, {.list = as_array, .long_suffix = "L", .new_word = ""});
}

void find_functions(Outline& outline) {
  for (const Groups& found : Regex(R"(\bfun\s+(\w+)\s*\(([^()]*)\))").find_all(outline.code)) {
    Outline::Function& function = outline.functions.emplace_back(Outline::Function{found[1]});
    for (const Groups& name : Regex(R"((\w+)\s*:)").find_all(found[2]))
      function.parameters.push_back(name[1]);
  }
}

std::string kotlin_type(std::string_view type) {
  const std::string_view item = item_type(type);
  if (type.ends_with("[]"))
    return item == "String" || item.ends_with("[]") ? "Array<" + kotlin_type(item) + '>'
                                                    : kotlin_type(item) + "Array";
  return static_cast<char>(type.front() & ~0x20) + std::string(type.substr(1));
}

std::string empty_function(const Signature& function) {
  return formatted("class Solution {{\n    fun {0}({1}): {2} {{\n        TODO()\n    }}\n}}\n",
                   function.name, function.parameter_list([](auto type, auto name) {
                     return formatted("{0}: {1}", name, kotlin_type(type));
                   }),
                   kotlin_type(function.result));
}

}  // namespace

Language language() {
  static const std::string run = java::jvm_command("-jar {dir}/program.jar");
  return {
      .name = "kotlin",
      .title = "Kotlin",
      .aliases = "kt",
      .extensions = ".kt",
      .compiler = {"kotlinc", "kotlin"},
      .runtime = {"java", "default-jdk-headless"},
      .compile_command =
          "{compiler} -J-Xmx1024m -J-Djava.io.tmpdir=. -nowarn -include-runtime -d program.jar "
          "{sources}",
      .run_command = run,
      .self_test = "fun main(arguments: Array<String>) { println(7) }",
      .recent_features =
          {{.complaint = "OrNull|sumOf|maxOf|minOf|ArrayDeque|(?:upper|lower)case|digitToInt|"
                         "reference: code|remove(?:First|Last)|readln|buildList|replaceFirstChar",
            .probe = "fun main() { println(listOf('a').sumOf { it.code } - 90) }"}},
      .timed_as = "java",
      .undefined_name = {"unresolved reference"},
      .errors = java::jvm_errors(),
      .outlining = {.reading = R"(System\.`?in|\breadL(?:ine|n)|\breadln)",
                    .find_functions = find_functions},
      .editing = {"text/x-kotlin", R"(\bfun \w+\()", "fun main() {\n    \n}\n", empty_function},
      .compile = compile,
      .set_up = java::set_up_driver,
      .write_call = write_call,
      .write_self_check = write_self_check};
}

}  // namespace puli::languages::kotlin
