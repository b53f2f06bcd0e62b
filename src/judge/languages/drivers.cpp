#include "judge/languages/drivers.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "embedded.hpp"
#include "judge/languages/reading.hpp"

namespace puli::judge {
namespace {

/// This goes after the learner's file, and includes nothing: a header could clash with a global
/// such as `visit`. Their macros are still in force, so every name has a prefix.
std::string cpp_adapter(const Signature& function, std::string_view source) {
  const std::string holder = class_holding(source, function.name);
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
      "\n#line 1 \"puli_driver\"\nlong puli_next();\nlong puli_call() {{\n{0}return "
      "{1}({2});\n}}\n",
      body, (holder.empty() ? "" : "(new " + holder + "())->") + function.name,
      join(arguments, ", "));
}

}  // namespace

void add_support_files(const Program& program, Bundle& files) {
  if (program.family() == Family::python)
    files.push_back({"puli_launch.py", std::string(embedded::launch_py)});
  if (!program.is_function()) return;
  if (program.family() == Family::cpp) {
    files.front().bytes = "#define main puli_leftover_main\n#line 1\n" + files.front().bytes +
                          cpp_adapter(program.function, program.text);
    files.push_back({"puli_driver.cpp", std::string(embedded::driver_cpp)});
  } else if (program.family() == Family::java) {
    files.push_back({"PuliDriver.java", std::string(embedded::PuliDriver_java)});
  } else if (program.family() == Family::javascript) {
    files.push_back({"puli_driver.cjs", std::string(embedded::driver_cjs)});
  }
}

void use_support_files(Program& program, const FilePath& folder) {
  std::vector<std::string>& command = program.command;
  const auto through = [&](const std::vector<std::string>& driver) {
    std::vector<std::string> driven = command;
    driven.insert(driven.end() - 1, driver.begin(), driver.end());
    if (program.is_function()) driven.push_back(program.function.name);
    return driven;
  };
  // PyPy warms up slowly in a forked process, and gains little.
  if (program.language->name == "python")
    program.server_command = through({folder / "puli_launch.py", "serve"});
  if (!program.is_function()) return;
  if (program.family() == Family::python) command = through({folder / "puli_launch.py", "run"});
  if (program.family() == Family::java) command = through({"PuliDriver"});
  if (program.family() == Family::javascript) command = through({folder / "puli_driver.cjs"});
}

std::string input_for_driver(const Program& program, std::string_view arguments) {
  if (program.family() != Family::cpp && program.family() != Family::java)
    return std::string(arguments);
  std::string numbers;
  for (std::size_t at = 0; at < arguments.size(); ++at) {
    if (arguments.substr(at).starts_with("[[")) {
      const std::string_view grid = arguments.substr(at, arguments.find("]]", at) - at);
      numbers += formatted("{0} {1} ", std::ranges::count(grid, '[') - 1,
                           std::ranges::count(grid.substr(0, grid.find(']')), ',') + 1);
    }
    numbers += is_digit(arguments[at]) || arguments[at] == '-' ? arguments[at] : ' ';
  }
  return numbers;
}

}  // namespace puli::judge
