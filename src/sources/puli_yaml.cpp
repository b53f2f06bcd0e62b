#include "sources/puli_yaml.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "problems/registry.hpp"
#include "sources/messages.hpp"
#include "sources/metadata.hpp"

namespace puli::sources {
namespace {

/// oj's test/ folder is given as often as the folder above it.
FilePath puli_yaml_of(const FilePath& folder) {
  const FilePath own = folder / kPuliYaml;
  const bool is_test_folder = (folder / "").parent_path().filename() == "test";
  return is_test_folder && !is_file(own) ? folder / ".." / kPuliYaml : own;
}

Metadata open_puli_yaml(const FilePath& folder) {
  const FilePath file = puli_yaml_of(folder);
  Metadata settings(file);
  if (const std::string version = settings["version"].text("1"); version != "1")
    throw judge::ProblemFault(msg::unknown_version(visible(file.string()), quote(version)));
  return settings;
}

YAML::Node settings_node(const judge::Limits& limits, std::string_view function,
                         std::string_view parameters) {
  YAML::Node node;
  node["version"] = 1;
  node["seconds"] = judge::seconds_text(limits.seconds);
  node["megabytes"] = shortest(limits.megabytes);
  if (function.empty()) return node;
  node["function"] = std::string(function);
  node["parameters"] = std::string(parameters);
  return node;
}

std::string full_path(const FilePath& path) { return std::filesystem::weakly_canonical(path); }

}  // namespace

void apply_puli_yaml(const FilePath& folder, judge::Problem& problem) {
  const Metadata settings = open_puli_yaml(folder);
  languages::Signature& function = problem.harness.function;
  function = {settings["function"].text(), join(settings["parameters"].words(), " ")};
  // The name goes into a driver's source.
  if (!std::ranges::all_of(function.name, [](char c) { return is_letter(c) || c == '_'; }))
    throw judge::ProblemFault(msg::bad_value(visible(puli_yaml_of(folder).string()), "function"));
  const std::optional<double> seconds = settings["seconds"].amount();
  if (!seconds) return;
  // The folder is then judged as the problem that it was made from, whatever its convention.
  const double megabytes = settings["megabytes"].amount().value_or(problem.limits.stated.megabytes);
  problem.limits = {.stated = {*seconds, megabytes}, .with_allowance = function.name.empty()};
  problem.choose_language = nullptr;
}

Request with_saved_settings(Request request) {
  if (find_problem(request.problem) != nullptr || !is_folder(request.problem)) return request;
  const FilePath folder = request.problem;
  const Metadata settings = open_puli_yaml(folder);
  const auto must_exist = [&](const std::string& path) {
    if (!is_file(path) && !is_folder(path))
      throw judge::ProblemFault(msg::saved_source_gone(visible(folder.string()), visible(path)));
  };
  if (request.checkers.empty()) {
    for (const std::string& checker : settings["checkers"].words()) {
      must_exist(checker);
      request.checkers.emplace_back(checker);
    }
  }
  judge::ComparisonOptions& comparison = request.comparison;
  if (!comparison.tolerance && !settings["float_tolerance"].is_absent())
    comparison.tolerance = settings["float_tolerance"].amount().value_or(0);
  comparison.is_strict |= settings["strict"].is_true();
  languages::NamedFiles& files = request.named_files;
  if (files.input.empty()) files.input = settings["input_file"].text();
  if (files.output.empty()) files.output = settings["output_file"].text();

  if (settings["problem"].is_absent()) return request;
  request.problem = settings["problem"].text();
  if (!request.problem.empty() && find_problem(request.problem) == nullptr)
    must_exist(request.problem);
  request.test_folders.push_back(folder);
  request.only_test_folders = true;
  return request;
}

std::string puli_yaml_for_export(const About& about) {
  return YAML::Dump(settings_node({about.seconds, static_cast<double>(about.megabytes)},
                                  about.function.name, about.function.parameters)) +
         '\n';
}

void save_settings(const Request& request, const judge::Problem& problem, const FilePath& folder) {
  const Problem* builtin = find_problem(request.problem);
  const languages::Signature& function = problem.harness.function;
  const judge::Limits& limits = problem.limits.stated;
  YAML::Node node = settings_node(limits, function.name, function.parameters);
  const std::size_t usual_keys = node.size();
  for (const FilePath& checker : request.checkers) node["checkers"].push_back(full_path(checker));
  if (request.comparison.tolerance)
    node["float_tolerance"] = shortest(*request.comparison.tolerance);
  if (request.comparison.is_strict) node["strict"] = true;
  if (!request.named_files.input.empty()) node["input_file"] = request.named_files.input;
  if (!request.named_files.output.empty()) node["output_file"] = request.named_files.output;

  const bool is_plain = builtin != nullptr && node.size() == usual_keys && function.name.empty() &&
                        builtin->about.output_validator.empty() &&
                        limits.seconds == judge::Limits{}.seconds &&
                        limits.megabytes == judge::Limits{}.megabytes;
  const bool is_problems_own = builtin == nullptr && !request.problem.empty() &&
                               (is_same_file(folder, request.problem) ||
                                is_same_file(folder, FilePath(request.problem) / "test"));
  if (is_plain || is_problems_own) return;
  node["problem"] = builtin != nullptr        ? std::string(builtin->about.name)
                    : request.problem.empty() ? ""
                                              : full_path(request.problem);
  create_file(folder / kPuliYaml, YAML::Dump(node) + '\n');
}

}  // namespace puli::sources
