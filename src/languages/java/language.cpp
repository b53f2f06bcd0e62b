#include <algorithm>

#include "base/strings.hpp"
#include "embedded.hpp"
#include "languages/compiler.hpp"
#include "languages/java/jvm.hpp"
#include "languages/messages.hpp"
#include "languages/neighbours.hpp"
#include "languages/program.hpp"

namespace puli::languages::java {
namespace {

void add_files(Project& project) {
  project.files.push_back({"PuliEntry.java", std::string(embedded::PuliEntry_java)});
  if (project.wants_function())
    project.files.push_back({"PuliDriver.java", std::string(embedded::PuliDriver_java)});
}

/// javac insists that a file is named after its public class, and says which name it wants. Returns
/// whether it said so of any file.
bool rename_as_asked(Project& project, std::string_view errors) {
  constexpr std::string_view kAsked = "should be declared in a file named ";
  bool has_renamed = false;
  for (const std::string_view line : lines_of(errors)) {
    for (BundledFile& file : project.files) {
      if (!contains(line, kAsked) || !line.starts_with("./" + file.name + ':')) continue;
      const std::string wanted =
          FilePath(file.name).replace_filename(line.substr(line.find(kAsked) + kAsked.size()));
      // Another program beside this one may have that name.
      if (project.neighbours.contains(wanted)) {
        for (BundledFile& other : project.files) other.name += other.name == wanted ? ".old" : "";
        project.passive.erase(wanted);
      }
      file.name = wanted;
      has_renamed = true;
    }
  }
  return has_renamed;
}

/// Takes into the build the neighbours that hold a class or a package that javac misses, and only
/// those: a learner's own Stack.java must not hide java.util.Stack. Returns whether there are any.
bool add_missed_neighbours(Project& project, std::string_view errors) {
  std::string missed;
  for (const std::string_view line : lines_of(errors)) {
    if (trim(line).starts_with("symbol:") || line.ends_with(" does not exist")) missed += line;
    missed += '\n';
  }
  const auto is_missed = [&](const std::string& name) {
    return mentions(missed, FilePath(name).begin()->stem().string()) ||
           mentions(missed, FilePath(name).stem().string());
  };
  return std::ranges::count_if(project.neighbours, [&](const std::string& name) {
           return is_missed(name) && project.passive.erase(name) > 0;
         }) > 0;
}

Built compile(Compiler& compiler) {
  Project& project = compiler.project();
  // A good first guess at the name saves a run of javac.
  for (const std::string& name :
       {project.source.path.stem().string(), std::string("Solution"), std::string("Main")}) {
    std::string& file = project.files.front().name;
    if (file.starts_with(kCopyStem) && contains(project.text, "public class " + name) &&
        process::find_file(project.files, name + ".java") == nullptr)
      file = name + ".java";
  }
  constexpr int kMostRounds = 6;
  Execution execution = compiler.run(compiler.usual_command());
  for (int round = 0; round < kMostRounds && (rename_as_asked(project, execution.errors) ||
                                              add_missed_neighbours(project, execution.errors));
       ++round)
    execution = compiler.run(compiler.usual_command());
  Built built = compiler.built_by(std::move(execution));

  // Which class to start, and how, is asked of the classes themselves.
  Words question = compiler.command(
      "{runtime} -Dfile.encoding=UTF-8 -Xmx64m -XX:+UseSerialGC "
      "-XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp . PuliEntry");
  const std::string start = FilePath(project.start_file()).filename();
  question.insert(question.end(),
                  {start.ends_with(".java") ? FilePath(start).stem().string() : start,
                   project.function().name, std::to_string(project.function().arity())});
  const Execution answer = compiler.run(question, built.files);
  if (answer.exit_code() != 0) throw CompileError(answer.errors + answer.output);
  const auto words = words_of(answer.side_channel);
  if (words.size() != 2) {
    throw CompileError(project.wants_function() ? msg::no_main_or_function(project.function().name)
                                                : msg::no_main());
  }
  built.is_function = words[0] == "function";
  built.entry = words[1];
  return built;
}

void set_up(Program& program, const FilePath& /*folder*/) {
  if (!program.is_function()) return;
  program.command.insert(program.command.end() - 1, "PuliDriver");
  program.command.insert(program.command.end(),
                         {program.function.name, std::to_string(program.function.arity())});
  program.encode_arguments = as_bare_numbers;
}

}  // namespace

Language language() {
  static const std::string run = jvm_command("-cp {dir} {entry}");
  return {
      .name = "java",
      .title = "Java",
      .extensions = ".java",
      .allowance = kJvmAllowance,
      .compiler = {"javac", "default-jdk-headless"},
      .runtime = {"java", "default-jdk-headless"},
      .compile_command =
          "{compiler} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "
          "-encoding UTF-8 -nowarn -proc:none -cp puli-nothing -d . {sources}",
      .run_command = run,
      .self_test = "class Main { public static void main(String[] a) { System.out.print(7); } }",
      .undefined_name = {"symbol:   class", "does not exist"},
      .errors = jvm_errors(),
      .calls_functions = true,
      .parameter_types = "int grid",
      .add_files = add_files,
      .compile = compile,
      .set_up = set_up};
}

}  // namespace puli::languages::java
