#include "judge/languages/language.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/strings.hpp"
#include "base/suggest.hpp"
#include "judge/messages.hpp"

namespace puli::judge {
namespace {

constexpr std::string_view kPythonBuild = "{tool} -W ignore puli_launch.py check {main}";
constexpr std::string_view kPythonRun = "{tool} -W ignore {dir}/{main}";
constexpr Allowance kJvmAllowance{{2, 2}, {1, 16}};

// The JVM's first heap is small, so that its measured memory does not depend on the machine's.
#define PULI_JVM                                                                     \
  "{runtime} -Xss512m -Xms32m -Xmx{memory}m -Dfile.encoding=UTF-8 -XX:+UseSerialGC " \
  "-XX:-UsePerfData -DONLINE_JUDGE=1 "

constexpr std::array<Language, 10> kLanguages{{
    {"c",
     "C",
     Family::c,
     "c11 c99 gcc",
     ".c",
     "gcc",
     "",
     "gcc",
     "gnu11 gnu99",
     "{tool} -std={dialect} -O2 -DONLINE_JUDGE -DBOJ -static -I. -o program {sources} -lm",
     "{dir}/program",
     {}},
    {"cpp",
     "C++",
     Family::cpp,
     "c++ cxx g++ cpp14 cpp17 cpp20 cpp23",
     ".cpp .cc .cxx .c++ .C",
     "g++",
     "",
     "g++",
     "gnu++20 gnu++17 gnu++14 gnu++2b",
     "{tool} -std={dialect} -O2 -DONLINE_JUDGE -DBOJ -static -I. -o program {sources} -lm",
     "{dir}/program",
     {}},
    {"python",
     "Python",
     Family::python,
     "py python3",
     ".py .py3",
     "python3",
     "",
     "python3",
     "",
     kPythonBuild,
     kPythonRun,
     {{3, 2}, {2, 32}}},
    {"pypy",
     "PyPy",
     Family::python,
     "pypy3",
     ".pypy",
     "pypy3",
     "",
     "pypy3",
     "",
     kPythonBuild,
     kPythonRun,
     {{3, 2}, {2, 128}}},
    {"java", "Java", Family::java, "", ".java", "javac", "java", "default-jdk-headless", "",
     "{tool} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -encoding UTF-8 "
     "-nowarn -d . {sources}",
     PULI_JVM "-cp {dir} {main}", kJvmAllowance},
    {"javascript",
     "JavaScript",
     Family::javascript,
     "js node nodejs",
     ".js .cjs .mjs",
     "node",
     "",
     "nodejs",
     "",
     "{tool} --check {main}",
     "{tool} --stack-size=65536 {dir}/{main}",
     {{3, 2}, {2, 0}}},
    {"kotlin", "Kotlin", Family::other, "kt", ".kt", "kotlinc", "java", "kotlin", "",
     "{tool} -J-Xmx1024m -nowarn -include-runtime -d program.jar {sources}",
     PULI_JVM "-jar {dir}/program.jar", kJvmAllowance},
    {"rust",
     "Rust",
     Family::other,
     "rs rust2021",
     ".rs",
     "rustc",
     "",
     "rustc",
     "2021 2018",
     "{tool} --edition {dialect} -O -C strip=debuginfo -A warnings -o program {main}",
     "{dir}/program",
     {{1, 1}, {0, 16}}},
    {"go",
     "Go",
     Family::other,
     "golang",
     ".go",
     "go",
     "",
     "golang-go",
     "",
     "{tool} build -o program {sources}",
     "{dir}/program",
     {{1, 1}, {2, 512}}},
    {"bash",
     "Bash",
     Family::other,
     "sh",
     ".sh .bash",
     "bash",
     "",
     "bash",
     "",
     "{tool} -n {main}",
     "{tool} {dir}/{main}",
     {}},
}};

#undef PULI_JVM

bool lists(std::string_view list, std::string_view word) {
  return std::ranges::count(words_of(list), word) > 0;
}

const Language* first_language(const auto& fits) {
  const auto found = std::ranges::find_if(kLanguages, fits);
  return found == kLanguages.end() ? nullptr : &*found;
}

}  // namespace

std::span<const Language> all_languages() { return kLanguages; }

const Language* find_language(std::string_view name) {
  const std::string lower = lower_case(name);
  return first_language([&](const Language& language) {
    return language.name == lower || lists(language.aliases, lower);
  });
}

const Language& language_named(std::string_view name) {
  if (const Language* language = find_language(name)) return *language;
  throw BadInput(unknown_name(msg::kind_language, name, names_of(kLanguages)));
}

const Language* language_of(const FilePath& file) {
  for (const std::string& extension :
       {file.extension().string(), lower_case(file.extension().string())}) {
    if (const Language* found = first_language(
            [&](const Language& language) { return lists(language.extensions, extension); }))
      return found;
  }
  return nullptr;
}

}  // namespace puli::judge
