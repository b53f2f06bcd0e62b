#include <algorithm>
#include <span>

#include "base/strings.hpp"
#include "embedded.hpp"
#include "languages/compiler.hpp"
#include "languages/executable.hpp"
#include "languages/java/diagnostics.hpp"
#include "languages/java/jvm.hpp"
#include "languages/java/self_check.hpp"
#include "languages/messages.hpp"
#include "languages/neighbours.hpp"

namespace puli::languages::java {
namespace {

void add_files(Project& project) {
  const Outline& outline = project.outline;
  for (BundledFile& file : helper_sources(project.wants_function()))
    project.files.push_back(std::move(file));
  project.files.push_back({"PuliServer.java", std::string(embedded::PuliServer_java)});
  if (project.source.edited_text)
    project.add_passive("PuliCompiler.java", embedded::PuliCompiler_java);
  if (project.is_probed()) {
    // A class in a package cannot see one outside any.
    project.files.push_back(
        {"PuliProbe.java", outline.package + std::string(embedded::PuliProbe_java)});
  }
  std::string& text = project.files.front().bytes;
  // On the first line, so that every other keeps its number.
  if (outline.package.empty() && project.wants_function()) text.insert(0, project.rules().imports);
  if (!project.function.is_method) return;
  text = replace_all(text, "import javafx.util.Pair;", "");
  for (const auto& [node, source] : {std::pair{"ListNode", embedded::ListNode_java},
                                     {"TreeNode", embedded::TreeNode_java},
                                     {"Pair", embedded::Pair_java}}) {
    if (mentions(outline.code, node) && !outline.has_class(node))
      project.files.push_back({formatted("Puli{0}.java", node), std::string(source)});
  }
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

/// An edited source is one of many, so its compiler is kept warm.
Execution run_javac(const Compiler& compiler) {
  const Words command = compiler.usual_command();
  if (!compiler.project().source.edited_text) return compiler.run(command);
  Words server = compiler.command("{runtime}");
  std::string arguments;
  for (const std::string& word : std::span(command).subspan(1)) {
    if (word.starts_with("-J")) {
      server.push_back(word.substr(2));
    } else {
      arguments += word + '\n';
    }
  }
  server.emplace_back("PuliCompiler.java");
  std::optional<Execution> warm = compiler.run_warm(server, arguments);
  return warm ? std::move(*warm) : compiler.run(command);
}

Built compile(Compiler& compiler) {
  Project& project = compiler.project();
  // A good first guess at the name saves a run of javac.
  for (const std::string& name :
       {project.source.path.stem().string(), std::string("Solution"), std::string("Main")}) {
    std::string& file = project.files.front().name;
    if (file.starts_with(kCopyStem) && contains(project.outline.code, "public class " + name) &&
        find_file(project.files, name + ".java") == nullptr)
      file = name + ".java";
  }
  constexpr int kMostRounds = 6;
  Execution execution = run_javac(compiler);
  for (int round = 0; round < kMostRounds && (rename_as_asked(project, execution.errors) ||
                                              add_missed_neighbours(project, execution.errors));
       ++round)
    execution = run_javac(compiler);
  Built built = compiler.built_by(std::move(execution));
  if (!find_entry(compiler, built)) throw NothingToStart(project);
  return built;
}

void set_up(Executable& program, const FilePath& folder) {
  set_up_driver(program, folder);
  Words& fast = program.fast_command = program.command;
  // The optimising compiler would take more of a core than the small tests do.
  const auto path = fast.insert(std::ranges::find(fast, "-cp"), "-XX:TieredStopAtLevel=1") + 2;
  fast.insert(path + 1, {"PuliServer", folder});
}

std::string write_call(const Executable& program, std::string_view arguments) {
  const auto as_list = [](const std::string& items, std::string_view type, std::string_view outer) {
    if (type.ends_with('>')) return "new ArrayList<>(List.of(" + items + "))";
    return (outer.ends_with("[]") ? "" : "new " + std::string(type)) + '{' + items + '}';
  };
  return call_in(program, arguments, {.list = as_list, .long_suffix = "L"}) + ';';
}

std::string empty_function(const Signature& function) {
  const std::string& result = function.result;
  return formatted(
      "import java.util.*;\n\nclass Solution {{\n    public {0} {1}({2}) {{\n        {0} answer = "
      "{3};\n        return answer;\n    }}\n}}\n",
      result, function.name, function.parameter_list([](auto type, auto name) {
        return formatted("{0} {1}", type, name);
      }),
      result.ends_with("[]") ? "{}"
      : result == "String"   ? "\"\""
      : result == "boolean"  ? "false"
                             : "0");
}

}  // namespace

Language language() {
  static const std::string run = jvm_command("-cp {dir} {entry}");
  return {
      .name = "java",
      .title = "Java",
      .extensions = ".java",
      .compiler = {"javac", "default-jdk-headless"},
      .runtime = {"java", "default-jdk-headless"},
      .compile_command = kJavac,
      .run_command = run,
      .self_test = "class Main { public static void main(String[] a) { System.out.print(7); } }",
      .timed_as = "java",
      .yardstick = embedded::Yardstick_java,
      .undefined_name = {"symbol:   class", "does not exist"},
      .errors = jvm_errors(),
      .outlining = {.reading = R"(System\.in|FileDescriptor\.in|stdin)",
                    .parameter_lists = "formal_parameters",
                    .classes = "class_declaration",
                    .package = "package_declaration"},
      .diagnostics = diagnostics(),
      .editing =
          {"text/x-java",
           R"(^import java\..*;|^class Solution\s*\{(?![^]*(public:|\bfun ))|^\s*public (static )?[\w<>\[\]]+ \w+\()",
           "import java.io.*;\nimport java.util.*;\n\npublic class Main {\n    public "
           "static void main(String[] args) throws IOException {\n        \n    }\n}\n",
           empty_function},
      .add_files = add_files,
      .compile = compile,
      .set_up = set_up,
      .write_call = write_call,
      .write_self_check = write_self_check};
}

}  // namespace puli::languages::java
