#include "sources/puli_yaml.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/regex.hpp"
#include "base/strings.hpp"
#include "problems/registry.hpp"
#include "sources/messages.hpp"
#include "sources/metadata.hpp"
#include "sources/problem_finder.hpp"

namespace puli::sources {
namespace {

/// oj's test/ folder is given as often as the folder above it.
FilePath puli_yaml_of(const FilePath& folder) {
  const FilePath own = folder / kPuliYaml;
  const bool is_test_folder = (folder / "").parent_path().filename() == "test";
  return is_test_folder && !is_file(own) ? folder / ".." / kPuliYaml : own;
}

Metadata open_puli_yaml(const FilePath& file) {
  Metadata settings(file);
  if (const std::string version = settings["version"].text("1"); version != "1")
    throw judge::ProblemFault(msg::unknown_version(visible(file.string()), quote(version)));
  return settings;
}

YAML::Node settings_node(const judge::Limits& limits, const languages::Signature& function) {
  YAML::Node node;
  node["version"] = 1;
  node["seconds"] = judge::seconds_text(limits.seconds);
  node["megabytes"] = shortest(limits.megabytes);
  if (function.name.empty()) return node;
  node["function"] = function.name;
  node["parameters"] = function.parameters;
  if (!function.is_typed) return node;
  node["names"] = function.names;
  node["result"] = function.result;
  return node;
}

/// Whether it is one that puli carries, and no path.
bool is_named_problem(const std::string& problem) {
  return find_problem(problem) != nullptr || problem.starts_with(kCataloguePrefix);
}

std::string full_path(const FilePath& path) { return std::filesystem::weakly_canonical(path); }

void apply_settings(const FilePath& file, judge::Problem& problem) {
  const Metadata settings = open_puli_yaml(file);
  languages::Signature& function = problem.harness.function;
  if (!settings["function"].is_absent())
    function = {settings["function"].text(), join(settings["parameters"].words(), " ")};
  if (!settings["names"].is_absent()) {
    use_function({function.name, function.parameters, true, join(settings["names"].words(), " "),
                  settings["result"].text()},
                 problem);
  }
  // The name goes into a driver's source.
  if (!Regex(R"(^[A-Za-z0-9_]*\n[A-Za-z0-9_ \[\]]*$)")
           .find(function.name + '\n' + function.parameters + function.result) ||
      (function.is_typed && words_of(function.names).size() != function.arity()))
    throw judge::ProblemFault(msg::bad_value(visible(file.string()), "function"));
  problem.limits.stated.megabytes =
      settings["megabytes"].amount().value_or(problem.limits.stated.megabytes);
  const std::optional<double> seconds = settings["seconds"].amount();
  if (!seconds) return;
  // The folder is then judged as the problem that it was made from, whatever its convention.
  const double megabytes = problem.limits.stated.megabytes;
  problem.limits = {.stated = {*seconds, megabytes}, .with_allowance = function.name.empty()};
  problem.choose_language = nullptr;
}

}  // namespace

std::optional<format::FormatText> format_in(const Metadata& settings) {
  const auto passage = [&](const std::string& key) {
    const std::string text = settings[key].text();
    // A block starts on the line below its "|".
    return format::Passage{text, settings[key].line() + (contains(text, "\n") ? 1 : 0)};
  };
  format::FormatText text{visible(settings.file().string()), passage("input"), passage("signature"),
                          passage("where")};
  if ((text.input.text + text.signature.text + text.where.text).empty()) return std::nullopt;
  return text;
}

void apply_puli_yaml(const FilePath& folder, judge::Problem& problem) {
  apply_settings(puli_yaml_of(folder), problem);
}

std::optional<format::FormatText> written_format(const Request& request, judge::Problem& problem) {
  if (request.format.empty()) {
    std::vector<FilePath> folders = request.test_folders;
    if (find_problem(request.problem) == nullptr && is_folder(request.problem))
      folders.insert(folders.begin(), request.problem);
    for (const FilePath& folder : folders) {
      if (auto text = format_in(open_puli_yaml(puli_yaml_of(folder)))) return text;
    }
    return std::nullopt;
  }
  insist_on_file(request.format);
  try {
    apply_settings(request.format, problem);
    // The parser says what an empty one lacks.
    return format_in(open_puli_yaml(request.format))
        .value_or(format::FormatText{visible(request.format.string())});
  } catch (const judge::ProblemFault& fault) {
    throw BadInput(fault.reason);
  }
}

std::string puli_yaml_of_format(const format::FormatText& text, bool is_guess) {
  std::string yaml = is_guess ? "# " + msg::edit_the_guess() + '\n' : "";
  yaml += "version: 1\n";
  for (const auto& [key, passage] :
       {std::pair{"input", text.input}, {"signature", text.signature}, {"where", text.where}}) {
    if (trim(passage.text).empty()) continue;
    yaml += formatted("{0}: |\n", key);
    for (const std::string_view line : lines_of(passage.text))
      yaml += formatted("  {0}{1}\n", line, is_guess ? "  # " + msg::guess_mark() : "");
  }
  return yaml;
}

std::vector<std::string> rules_marked_as_guesses(const format::FormatText& text) {
  // A plain bound is left out: it has mostly been typed over, and its mark forgotten.
  const auto mark_in = [](Locale language) {
    const LocaleScope scope(language);
    return msg::guess_mark();
  };
  const Regex marked(formatted(R"(^\s*(?!real\()([A-Za-z].*?)\s*# (?:{0}|{1})\s*$)",
                               mark_in(Locale::english), mark_in(Locale::korean)));
  std::vector<std::string> rules;
  for (const std::string_view line : lines_of(text.where.text)) {
    if (const auto found = marked.find(line)) rules.push_back(clipped(visible((*found)[1]), 40));
  }
  return rules;
}

Request with_saved_settings(Request request) {
  if (find_problem(request.problem) != nullptr || !is_folder(request.problem)) return request;
  const FilePath folder = request.problem;
  const Metadata settings = open_puli_yaml(puli_yaml_of(folder));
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
  if (request.format.empty() && !settings["format"].is_absent()) {
    must_exist(settings["format"].text());
    request.format = settings["format"].text();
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
  if (!request.problem.empty() && !is_named_problem(request.problem)) must_exist(request.problem);
  request.test_folders.push_back(folder);
  request.only_test_folders = true;
  return request;
}

std::string puli_yaml_for_export(const judge::Problem& problem) {
  const languages::Signature& function = problem.harness.function;
  YAML::Node node = settings_node(problem.limits.stated, function);
  if (const std::optional<double> tolerance = problem.comparison_options.tolerance)
    node["float_tolerance"] = shortest(*tolerance);
  return YAML::Dump(node) + '\n';
}

void save_settings(const Request& request, const judge::Problem& problem, const FilePath& folder) {
  const Problem* builtin = find_problem(request.problem);
  const languages::Signature& function = problem.harness.function;
  const judge::Limits& limits = problem.limits.stated;
  YAML::Node node = settings_node(limits, function);
  const std::size_t usual_keys = node.size();
  for (const FilePath& checker : request.checkers) node["checkers"].push_back(full_path(checker));
  if (request.comparison.tolerance)
    node["float_tolerance"] = shortest(*request.comparison.tolerance);
  if (function.is_typed && !request.format.empty()) node["format"] = full_path(request.format);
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
  node["problem"] = builtin != nullptr ? std::string(builtin->about.name)
                    : request.problem.empty() || is_named_problem(request.problem)
                        ? request.problem
                        : full_path(request.problem);
  create_file(folder / kPuliYaml, YAML::Dump(node) + '\n');
}

}  // namespace puli::sources
