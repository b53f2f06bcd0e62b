#include "base/display.hpp"
#include "cli/judging.hpp"
#include "cli/judging_messages.hpp"
#include "judge/suites/external.hpp"

namespace puli::cli {
namespace {

std::vector<judge::Source> sources_for(const Arguments& arguments, std::string_view option) {
  std::vector<judge::Source> sources;
  for (const std::string& path : arguments.all(option)) {
    if (!is_file(path) && !is_folder(path)) read_file(path, 0);  // Throws with the reason.
    sources.push_back({path});
  }
  return sources;
}

int stress(const Arguments& arguments, Output& out) {
  judge::Package package;
  package.generators = sources_for(arguments, "--gen");
  package.references = sources_for(arguments, "--reference");
  package.validators = sources_for(arguments, "--validator");
  package.checkers = sources_for(arguments, "--checker");
  package.name = visible(package.generators.front().path.filename().string());
  const std::optional<double> tolerance = arguments.real("--float-tolerance", 0, 1e9);
  package.comparison = {judge::Comparison::Layout::contest, true, tolerance, tolerance};
  return run_judge(
      *judge::external_suite(package, test_options(arguments), include_folders(arguments)),
      arguments, out);
}

}  // namespace

Command stress_command() {
  constexpr auto kFile = Parameter::Kind::file;
  return {"stress", msg::command_stress, "puli stress mine.cpp --gen gen.py --reference slow.py",
          with_judging_options({{"SOURCE", "", msg::argument_source, kFile},
                                {"--gen", "G", msg::option_gen, kFile, true},
                                {"--reference", "R", msg::option_reference, kFile, true},
                                {"--validator", "V", msg::option_validator, kFile},
                                {"--checker", "C", msg::option_checker, kFile},
                                {"--float-tolerance", "E", msg::option_float_tolerance}}),
          stress};
}

}  // namespace puli::cli
