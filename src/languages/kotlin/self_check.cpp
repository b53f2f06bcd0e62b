#include "languages/kotlin/self_check.hpp"

#include "base/message.hpp"
#include "base/regex.hpp"
#include "embedded.hpp"
#include "languages/java/self_check.hpp"

namespace puli::languages::kotlin {

// Inside an object, the learner's main is not the file's, and a property that reads input is not
// initialised before there is a test.
std::string write_self_check(std::string code, std::string_view data) {
  // A type alias must stand outside the object, where the object's classes need their whole names.
  const Regex alias(R"((?m)^(?:(?:private|internal) )?(typealias .*))");
  std::string aliases;
  for (const Groups& found : alias.find_all(code)) aliases += found[1] + '\n';
  for (const Groups& found : Regex(R"((?m)^(?:\w+ )*(?:class|interface) (\w+))").find_all(code))
    aliases = Regex(R"((?<![\w.]))" + found[1] + R"(\b)").replace(aliases, "PuliCode." + found[1]);
  code = java::enclosed(alias.replace(code, "// $0"),
                        R"((?:import\s|package\s|@file:)[^\r\n;/]*;?)", "object PuliCode {");
  // Kotlin has no \f, and a dollar sign would start a template.
  const std::string pieces = Regex(R"((?<!\\)((?:\\\\)*+\\)f)")
                                 .replace(join(java::string_literals(data), ",\n  "), "$1u000c");
  return formatted(
      "{0}\n// The rest is puli's. Run this main.\n"
      "fun main() = PuliHarness(PuliCode::class.java, puliData()).run()\n{1}{2}\n"
      "private fun puliData() = listOf<String>(\n  {3}\n)\n",
      code, aliases,
      java::without_imports({embedded::PuliHarness_kt, embedded::PuliTest_kt,
                             embedded::PuliTrial_kt, embedded::PuliLoader_kt,
                             embedded::PuliValues_kt}),
      replace_all(pieces, "$", "\\$"));
}

}  // namespace puli::languages::kotlin
