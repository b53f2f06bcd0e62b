#include "languages/java/self_check.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/regex.hpp"
#include "embedded.hpp"
#include "languages/java/messages.hpp"

namespace puli::languages::java {
namespace {

constexpr std::string_view kBlanksAndComments = R"((?:\s++|//.*+|/\*[\s\S]*?\*/)*+)";

/// JSON's escapes are Java's too.
std::string ascii_literal(std::string_view text) {
  return Json(text).dump(-1, ' ', true, Json::error_handler_t::replace);
}

/// Before Java 18, javac reads a source in the computer's own encoding.
std::string with_unicode_escapes(std::string_view code) {
  const auto is_ascii = [](char byte) { return (byte & 0x80) == 0; };
  std::string escaped;
  while (!code.empty()) {
    const bool is_plain = is_ascii(code.front());
    const auto is_other = [&](char byte) { return is_ascii(byte) != is_plain; };
    const std::string_view run(code.begin(), std::ranges::find_if(code, is_other));
    escaped += is_plain ? std::string(run) : replace_all(ascii_literal(run), "\"", "");
    code.remove_prefix(run.size());
  }
  return escaped;
}

}  // namespace

std::string enclosed(std::string code, std::string_view header, std::string_view opening) {
  if (mentions(code, "PuliHarness") || mentions(code, "PuliCode"))
    throw BadInput(msg::is_self_check_already());
  const std::string plain = Regex(R"((?m)^\s*//.*)").replace(code, "");
  if (const auto found = Regex(R"(FileDescriptor\.(?:in|out)|/dev/std(?:in|out))").find(plain))
    throw CannotFinish(msg::bypasses_streams(found->front()));
  // The opening takes an empty line if one follows, so that the learner's lines stay as they are.
  const Regex start(
      formatted(R"(\A(?:{0}(?:{1}))*+(?:[ \t\r]*\n(?=[ \t\r]*\n))?)", kBlanksAndComments, header));
  const std::size_t place = start.find(code).value_or(Groups{""}).front().size();
  const bool needs_semicolon = place > 0 && code[place - 1] != '\n' && code[place - 1] != ';';
  code.insert(place, formatted("{0}{1} ", needs_semicolon ? "; " : "", opening));
  return code + (code.ends_with('\n') ? "}\n" : "\n}\n");
}

Words string_literals(std::string_view data) {
  constexpr std::size_t kPiece = 1000;
  Words literals;
  while (!data.empty()) {
    std::size_t length = std::min(kPiece, data.size());
    while (length < data.size() && (data[length] & 0xC0) == 0x80) ++length;
    literals.push_back(ascii_literal(data.substr(0, length)));
    data.remove_prefix(length);
  }
  return literals;
}

std::string without_imports(std::initializer_list<std::string_view> sources) {
  const Regex import_line(R"((?m)^import ([\w.]+\.(\w+));?\n+)");
  std::string all;
  for (const std::string_view source : sources) {
    std::string text = import_line.replace(source, "");
    for (const Groups& found : import_line.find_all(source))
      text = Regex(R"((?<![\w.]))" + found[2] + R"(\b)").replace(text, found[1]);
    all += '\n' + text;
  }
  return all;
}

// The classes of an interface are static and may be public, so the learner's need no change there,
// and they clash with no other file's. No class outside is public, so the file may have any name.
// `java FILE` starts the first class.
std::string write_self_check(std::string code, std::string_view data) {
  // With a package, the file would run only from a folder of that name.
  code = Regex(formatted(R"(\A({0})(package\s[^;/]*;))", kBlanksAndComments))
             .replace(code, "$1/* $2 */");
  code = enclosed(std::move(code), R"(import\s[^;]*;|;)",
                  "class PuliCheck { public static void main(String[] args) throws Exception { "
                  "PuliHarness.run(PuliCode.class, PuliData.PIECES); } } interface PuliCode {");
  return formatted(
      "{0}\n// The rest is puli's. Run the class PuliCheck.\n{1}\nfinal class PuliData {{\n"
      "  static final String[] PIECES = {{\n    {2}\n  }};\n}}\n",
      with_unicode_escapes(code),
      without_imports({embedded::PuliHarness_java, embedded::PuliTest_java,
                       embedded::PuliTrial_java, embedded::PuliLoader_java,
                       embedded::PuliValues_java}),
      join(string_literals(data), ",\n    "));
}

}  // namespace puli::languages::java
