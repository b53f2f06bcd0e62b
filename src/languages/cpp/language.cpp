#include <algorithm>

#include "base/strings.hpp"
#include "embedded.hpp"
#include "languages/c/gcc.hpp"
#include "languages/neighbours.hpp"

namespace puli::languages::cpp {
namespace {

/// The name under which the compiler reports the adapter's lines.
constexpr std::string_view kAdapterFile = "puli_adapter";

/// Defines `puli_call`, which reads the arguments and calls `callee`. It goes after the learner's
/// file, and includes nothing: a header could clash with a global such as `visit`. Their macros are
/// still in force, so every name has a prefix.
std::string adapter(const Signature& function, const std::string& callee) {
  std::string body;
  std::vector<std::string> arguments;
  for (const std::string_view parameter : words_of(function.parameters)) {
    arguments.push_back(formatted("puli_{0}", arguments.size()));
    body +=
        formatted(parameter == "grid" ? "std::vector<std::vector<int> > {0}(puli_next());\n"
                                        "long {0}_width = puli_next();\n"
                                        "for (auto& puli_row : {0}) for (long puli_i = 0; puli_i < "
                                        "{0}_width; ++puli_i) puli_row.push_back(puli_next());\n"
                                      : "int {0} = puli_next();\n",
                  arguments.back());
  }
  return formatted(
      "\n\n#line 1 \"{0}\"\nlong puli_next();\ndecltype(0.0L) puli_call() {{\n{1}return "
      "{2}({3});\n}}\n",
      kAdapterFile, body, callee, join(arguments, ", "));
}

/// The ways in which the function might be called. They are only guesses, for the compiler to try.
std::vector<std::string> possible_callees(std::string_view text, const std::string& function) {
  constexpr std::size_t kMostGuesses = 8;
  std::vector<std::string> callees;
  const std::string spaced = replace_all(replace_all(text, "{", " "), ":", " ");
  const auto words = words_of(std::string_view(spaced).substr(0, spaced.rfind(function)));
  for (std::size_t i = words.size(); i > 1 && callees.size() < kMostGuesses; --i) {
    const std::string_view keyword = words[i - 2];
    if (keyword == "class" || keyword == "struct")
      callees.push_back(formatted("(new {0}())->{1}", words[i - 1], function));
    if (keyword == "namespace" && !words[i - 1].starts_with("std"))
      callees.push_back(formatted("{0}::{1}", words[i - 1], function));
  }
  callees.insert(callees.begin(), function);
  return callees;
}

/// Whether the compiler's first error is in the adapter, so that the source itself is sound.
bool blames_adapter(const Execution& execution) {
  const auto lines = lines_of(execution.errors);
  const auto first =
      std::ranges::find_if(lines, [](std::string_view line) { return contains(line, "error"); });
  return first != lines.end() && first->starts_with(kAdapterFile);
}

void add_files(Project& project) {
  c::add_headers(project);
  if (project.wants_function()) project.add_passive("puli_driver.cpp", embedded::driver_cpp);
}

Built compile(Compiler& compiler) {
  const Project& project = compiler.project();
  const Signature& function = project.function();
  if (!project.wants_function() || !mentions(project.text, function.name))
    return c::compile_program(compiler);
  bool is_function = false;
  Built built = compiler.built_by(compiler.in_any_dialect([&](std::string_view dialect) {
    for (const std::string& callee : possible_callees(project.text, function.name)) {
      Bundle files = project.files;
      files.front().bytes += adapter(function, callee);
      // The driver takes the place of a leftover main.
      Execution execution =
          c::run_gcc(compiler, dialect, files, {"puli_driver.cpp", "-Wl,--wrap=main"});
      is_function = execution.exit_code() == 0;
      if (!blames_adapter(execution)) return execution;
    }
    return c::run_gcc(compiler, dialect, project.files);
  }));
  built.is_function = is_function;
  return built;
}

void set_up(Program& program, const FilePath& /*folder*/) {
  if (program.is_function()) program.encode_arguments = as_bare_numbers;
}

}  // namespace

Language language() {
  return {
      .name = "cpp",
      .title = "C++",
      .aliases = "c++ cxx g++ cpp14 cpp17 cpp20 cpp23",
      .extensions = ".cpp .cc .cxx .c++ .C",
      .compiler = {"g++", "g++"},
      .dialects = "gnu++20 gnu++17 gnu++14 gnu++2b",
      .compile_command =
          "{compiler} -std={dialect} -O2 -w -DONLINE_JUDGE -DBOJ -static -iquote . -idirafter . "
          "-o program {sources} -lm",
      .run_command = "{dir}/program",
      .environment = c::kSanitizerSettings,
      .self_test = "#include <ostream>\n#include <cstdio>\nint main() { std::puts(\"7\"); }",
      .undefined_name = {"undefined reference to"},
      .errors = c::native_errors(),
      .calls_functions = true,
      .parameter_types = "int grid",
      .add_files = add_files,
      .compile = compile,
      .set_up = set_up,
      .read_sanitizer_report = c::read_sanitizer_report};
}

}  // namespace puli::languages::cpp
