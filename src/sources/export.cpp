#include "sources/export.hpp"

#include <yaml-cpp/yaml.h>

#include <cerrno>
#include <cstdio>
#include <unordered_set>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/scratch_folder.hpp"
#include "base/strings.hpp"
#include "judge/fast_answers.hpp"
#include "judge/test_maker.hpp"
#include "problems/registry.hpp"
#include "sources/messages.hpp"
#include "sources/puli_yaml.hpp"

namespace puli::sources {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kSamples = 2;

std::string as_latex(std::string text) {
  for (const auto& [plain, latex] :
       {std::pair{"×", "$\\times$"}, {"~", "--"}, {"\"", "''"}, {" ''", " ``"}, {"[", "{[}"}})
    text = replace_all(text, plain, latex);
  return text.starts_with("''") ? text.replace(0, 2, "``") : text;
}

/// Stays the same from export to export, so that a judge updates the problem and does not add it.
std::string uuid_of(std::string_view name) {
  std::uint64_t hash = 0;
  for (const char letter : name) hash = hash * 131 + letter;
  std::array<char, 40> text{};
  std::snprintf(text.data(), text.size(), "70756c69-0000-4000-8000-%012llx",
                static_cast<unsigned long long>(hash >> 16));
  return text.data();
}

/// A new folder appears at once. One that is there is filled, since it may be a mount point or
/// somebody's working folder, and emptied again if that fails.
void publish(const FilePath& draft, const FilePath& target) {
  std::vector<std::pair<FilePath, FilePath>> moves{{draft, target}};
  if (is_within(draft, target)) {
    moves.clear();
    for (const FilePath& entry : fs::directory_iterator(draft))
      moves.emplace_back(entry, target / entry.filename());
  }
  make_folders(target.parent_path());
  for (auto move = moves.begin(); move != moves.end(); ++move) {
    if (std::rename(move->first.c_str(), move->second.c_str()) == 0) continue;
    const std::string reason = system_reason(errno);
    while (move != moves.begin()) remove_tree((--move)->second);
    throw CannotFinish(msg::cannot_write(visible(target.string()), reason));
  }
}

class Exporter {
 public:
  explicit Exporter(FilePath root) : root_(std::move(root)) {}

  void write(const FilePath& name, std::string_view text) const {
    throw_if_interrupted();
    make_folders((root_ / name).parent_path());
    write_file(root_ / name, text);
  }

  /// Returns the checker's name.
  [[nodiscard]] std::string write_oj(const Problem* builtin, const judge::Problem& problem) const {
    const std::string_view own = builtin != nullptr ? builtin->about.output_validator : "";
    if (!own.empty()) {
      write("checker.cpp", own);
      return "checker.cpp";
    }
    if (builtin != nullptr || problem.checkers.empty()) return "";
    const FilePath& source = problem.checkers.front().source.path;
    const std::string name = "checker" + source.extension().string();
    write(name, read_file(source));
    return name;
  }

  /// puli knows no statement of such a problem, and no validator that Kattis could call.
  void write_kattis(const judge::Problem& problem) const {
    const std::optional<double> tolerance = problem.comparison_options.tolerance;
    YAML::Node node;
    node["name"] = problem.name;
    node["uuid"] = uuid_of(problem.name);
    node["validator_flags"] =
        "case_sensitive" + (tolerance ? " float_tolerance " + shortest(*tolerance) : "");
    write_kattis_metadata(node, problem.limits.stated);
    // A brute force would not pass the large tests, so it is no accepted submission.
    const FilePath& source = problem.references.front().source.path;
    if (problem.limits.fit_the_reference && is_file(source))
      write("submissions/accepted" / source.filename(), read_file(source));
  }

  /// In the legacy version of the format, which every judge reads.
  void write_kattis(const About& about) const {
    const bool is_custom = !about.output_validator.empty();
    YAML::Node node;
    node["name"] = about.title();
    node["uuid"] = uuid_of(about.name);
    node["source"] = "puli";
    node[is_custom ? "validation" : "validator_flags"] = is_custom ? "custom" : "case_sensitive";
    write_kattis_metadata(node, {about.seconds, static_cast<double>(about.megabytes)});
    write(formatted("problem_statement/problem.{0}.tex", locale() == Locale::korean ? "ko" : "en"),
          formatted("\\problemname{{{0}}}\n\n{1}\n\n\\section*{{{2}}}\n\n{3}\n\n{4}\n\n\\section*{{"
                    "{5}}}\n\n{6}\n",
                    about.title(), as_latex(about.rules()), msg::label_input(),
                    as_latex(about.input()), as_latex(about.bounds()), msg::label_output(),
                    as_latex(about.output())));
    write("input_validators/validate.py",
          "#!/usr/bin/env python3\n" + std::string(about.input_validator));
    write("submissions/accepted/solution.py",
          "#!/usr/bin/env python3\n" + std::string(about.model_solution));
    if (is_custom) write("output_validators/validate/validate.cpp", about.output_validator);
  }

 private:
  void write_kattis_metadata(YAML::Node node, const judge::Limits& limits) const {
    node["limits"]["memory"] = shortest(limits.megabytes);
    write("problem.yaml", YAML::Dump(node) + '\n');
    write(".timelimit", judge::seconds_text(limits.seconds) + '\n');
  }

  FilePath root_;
};

}  // namespace

Exported export_tests(const Request& request, const judge::TestOptions& options,
                      ExportFormat format, const FilePath& folder, const judge::Context& context) {
  const bool kattis = format == ExportFormat::kattis;
  const Problem* builtin = find_problem(request.problem);
  judge::Problem problem = load_problem(request);
  if (builtin != nullptr && kattis &&
      (builtin->about.input_validator.empty() || builtin->about.model_solution.empty()))
    throw CannotFinish(msg::cannot_export(problem.name));
  if (builtin == nullptr && kattis && !problem.checkers.empty())
    throw CannotFinish(msg::checker_not_exported(problem.name));
  std::error_code error;
  FilePath target = fs::weakly_canonical(fs::absolute(folder), error);
  if (!target.has_filename()) target = target.parent_path();
  ScratchFolder::remove_abandoned(target);
  if (fs::exists(fs::symlink_status(target, error)) &&
      !(is_folder(target) && fs::is_empty(target, error))) {
    throw BadInput(msg::export_exists(visible(folder.string())));
  }
  FilePath nearest = target;
  while (!is_folder(nearest)) nearest = nearest.parent_path();
  const ScratchFolder scratch(nearest);
  const judge::PreparedProblem prepared = judge::prepare(std::move(problem), options, context);
  if (prepared.problem.references.empty())
    throw BadInput(msg::export_needs_reference(prepared.problem.name));
  for (const std::string& sentence : prepared.problem.left_out) context.listener.note(sentence);

  const Exporter exporter(scratch.path() / "draft");
  const std::string checker = kattis ? "" : exporter.write_oj(builtin, prepared.problem);
  if (kattis)
    builtin != nullptr ? exporter.write_kattis(builtin->about)
                       : exporter.write_kattis(prepared.problem);
  exporter.write(kPuliYaml, puli_yaml_for_export(prepared.problem));
  judge::distrust_fast_answers(prepared.problem);
  std::unordered_set<std::string> inputs;
  for (std::size_t index = 0; index < prepared.schedule.end; ++index) {
    const judge::Test test =
        judge::make_test(prepared, index, context.runners().runner()).value_or(judge::Test{});
    // Another judge would take a guess for a legal input.
    if (!test.answer || test.is_guessed) continue;
    const std::size_t number = inputs.size();
    if (!inputs.insert(test.input).second) continue;
    const std::string name =
        kattis ? (number < kSamples ? "data/sample/" : "data/secret/") + zero_padded(number + 1, 4)
        : number < kSamples ? "test/sample-" + std::to_string(number + 1)
                            : "test/test-" + zero_padded(number + 1, 4);
    exporter.write(name + ".in", test.input);
    exporter.write(name + (kattis ? ".ans" : ".out"), *test.answer);
  }
  publish(scratch.path() / "draft", target);
  return {inputs.size(), checker};
}

}  // namespace puli::sources
