#include "problems/folders/puli_yaml.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/regex.hpp"
#include "base/strings.hpp"
#include "platform/files.hpp"
#include "problems/folders/metadata.hpp"
#include "problems/messages.hpp"

namespace puli::problems {
namespace {

/// oj's test/ folder is given as often as the folder above it.
FilePath puli_yaml_of(const FilePath& folder) {
  const FilePath own = folder / kPuliYaml;
  const bool is_test_folder = (folder / "").parent_path().filename() == "test";
  return is_test_folder && !is_file(own) ? folder / ".." / kPuliYaml : own;
}

Metadata open_puli_yaml(const FilePath& file, const std::optional<std::string>& text = {}) {
  Metadata settings = text ? Metadata::from_text(file, *text) : Metadata(file);
  if (const std::string version = settings["version"].text("1"); version != "1")
    throw judge::ProblemFault(msg::unknown_version(visible(file.string()), quote(version)));
  return settings;
}

YAML::Node settings_node(const Problem& problem) {
  const languages::Signature& function = problem.harness.function;
  YAML::Node node;
  node["version"] = 1;
  node["seconds"] = judge::seconds_text(problem.limits.stated.seconds);
  node["megabytes"] = shortest(problem.limits.stated.megabytes);
  if (function.name.empty()) return node;
  node["function"] = function.name;
  node["parameters"] = function.parameters;
  if (!problem.has_values()) return node;
  node["names"] = function.names;
  node["result"] = function.result;
  return node;
}

/// Without `names` the function returns an integer, and its types may be "grid" and "integer".
languages::Signature stored_function(const Metadata& settings) {
  Words types = settings["parameters"].words();
  std::ranges::replace(types, "grid", "int[][]");
  std::ranges::replace(types, "integer", "int");
  Words names = settings["names"].words();
  while (settings["names"].is_absent() && names.size() < types.size())
    names.push_back(formatted("arg{0}", names.size() + 1));
  return {settings["function"].text(), join(types, " "), join(names, " "),
          settings["result"].text("int")};
}

void apply_settings(const Metadata& settings, Problem& problem) {
  languages::Signature& function = problem.harness.function;
  if (!settings["function"].is_absent()) function = stored_function(settings);
  if (!settings["names"].is_absent()) use_function(stored_function(settings), problem);
  // The name goes into a driver's source.
  if (!Regex(R"(^[A-Za-z0-9_]*\n[A-Za-z0-9_ \[\]]*$)")
           .find(function.name + '\n' + function.parameters + function.result) ||
      words_of(function.names).size() != function.arity())
    throw judge::ProblemFault(msg::bad_value(visible(settings.file().string()), "function"));
  problem.limits.stated.megabytes =
      settings["megabytes"].amount().value_or(problem.limits.stated.megabytes);
  problem.limits.are_sites &= settings["megabytes"].is_absent();
  const std::optional<double> seconds = settings["seconds"].amount();
  if (!seconds) return;
  // The folder is then judged as the problem that it was made from, whatever its convention.
  const double megabytes = problem.limits.stated.megabytes;
  problem.limits = {.stated = {*seconds, megabytes}, .with_allowance = function.name.empty()};
  problem.choose_language = nullptr;
}

/// The user's own options win.
void apply_comparison(const Metadata& settings, judge::ComparisonOptions& comparison) {
  if (!comparison.tolerance && !settings["float_tolerance"].is_absent())
    comparison.tolerance = settings["float_tolerance"].amount().value_or(0);
  comparison.is_strict |= settings["strict"].is_true();
}

/// YAML takes a rule that has lost its indentation for a key. A file may also have the keys of an
/// entry or of saved tests, and a text that was typed only those that count here.
void refuse_unknown_keys(const Metadata& settings, bool is_typed) {
  constexpr std::string_view kApplied =
      "version input signature where seconds megabytes float_tolerance strict";
  for (const std::string& key : settings.keys()) {
    const bool is_setting = Regex(R"(^\w+$)").find(key) && !settings[key].is_absent();
    if (is_listed(kApplied, key) || (is_setting && !is_typed)) continue;
    throw BadInput(
        msg::at_position(visible(settings.file().string()), settings.line_of(key), 1,
                         msg::not_a_format_key(quote(key), join(words_of(kApplied), ", "))));
  }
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

void apply_puli_yaml(const FilePath& folder, Problem& problem) {
  apply_settings(open_puli_yaml(puli_yaml_of(folder)), problem);
}

std::optional<format::FormatText> written_format(const Request& request, Problem& problem,
                                                 judge::ComparisonOptions& comparison) {
  const OwnParts& own = request.own;
  if (own.format.empty()) {
    std::vector<FilePath> folders = own.test_folders;
    if (const FilePath folder = folder_of(request.problem.ref); !folder.empty())
      folders.insert(folders.begin(), folder);
    for (const FilePath& folder : folders) {
      if (auto text = format_in(open_puli_yaml(puli_yaml_of(folder)))) return text;
    }
    return std::nullopt;
  }
  if (!own.format_text) insist_on_file(own.format);
  try {
    const Metadata settings = open_puli_yaml(own.format, own.format_text);
    refuse_unknown_keys(settings, own.format_text.has_value());
    apply_settings(settings, problem);
    apply_comparison(settings, comparison);
    // The parser says what an empty one lacks.
    return format_in(settings).value_or(format::FormatText{visible(own.format.string())});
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

std::optional<ProblemRef> apply_saved_settings(const FilePath& folder, OwnParts& own) {
  const Metadata settings = open_puli_yaml(puli_yaml_of(folder));
  const auto gone = [&](const std::string& path) {
    return judge::ProblemFault(msg::saved_source_gone(visible(folder.string()), visible(path)));
  };
  const auto existing = [&](const std::string& path) {
    if (!is_file(path) && !is_folder(path)) throw gone(path);
    return path;
  };
  for (const std::string& checker : own.checkers.empty() ? settings["checkers"].words() : Words{})
    own.checkers.push_back({existing(checker)});
  if (own.format.empty() && !settings["format"].is_absent())
    own.format = existing(settings["format"].text());
  apply_comparison(settings, own.comparison);
  if (own.named_files.input.empty()) own.named_files.input = settings["input_file"].text();
  if (own.named_files.output.empty()) own.named_files.output = settings["output_file"].text();

  if (settings["problem"].is_absent()) return std::nullopt;
  std::optional<ProblemRef> ref = from_stored_name(settings["problem"].text());
  if (!ref) throw gone(settings["problem"].text());
  own.test_folders.push_back(folder);
  own.replace_tests = true;
  return ref;
}

std::string puli_yaml_for_export(const Problem& problem) {
  YAML::Node node = settings_node(problem);
  if (const std::optional<double> tolerance = problem.comparison_options.tolerance)
    node["float_tolerance"] = shortest(*tolerance);
  return YAML::Dump(node) + '\n';
}

void save_settings(const Request& request, const Problem& problem, const FilePath& folder) {
  const OwnParts& own = request.own;
  YAML::Node node = settings_node(problem);
  const std::size_t usual_keys = node.size();
  for (const Source& checker : own.checkers)
    node["checkers"].push_back(real_path(checker.path).string());
  if (own.comparison.tolerance) node["float_tolerance"] = shortest(*own.comparison.tolerance);
  if (problem.has_values() && !own.format.empty()) node["format"] = real_path(own.format).string();
  if (own.comparison.is_strict) node["strict"] = true;
  if (!own.named_files.input.empty()) node["input_file"] = own.named_files.input;
  if (!own.named_files.output.empty()) node["output_file"] = own.named_files.output;

  const Solver* solver = solver_of(request.problem.ref);
  const Limits& limits = problem.limits.stated;
  const bool is_plain =
      solver != nullptr && node.size() == usual_keys && solver->about.function.name.empty() &&
      solver->about.output_validator.empty() && limits.seconds == Limits{}.seconds &&
      limits.megabytes == Limits{}.megabytes;
  const FilePath home = folder_of(request.problem.ref);
  const bool is_problems_own =
      !home.empty() && (is_same_file(folder, home) || is_same_file(folder, home / "test"));
  if (is_plain || is_problems_own) return;
  node["problem"] = stored_name_of(request.problem.ref);
  create_file(folder / kPuliYaml, YAML::Dump(node) + '\n');
}

}  // namespace puli::problems
