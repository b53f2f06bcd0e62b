#include "languages/compiler.hpp"

#include <algorithm>
#include <array>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "languages/messages.hpp"
#include "languages/outside_files.hpp"
#include "platform/memory.hpp"

namespace puli::languages {

NothingToStart::NothingToStart(const Project& project)
    : CompileError(project.wants_function() ? msg::no_main_or_function(project.function.name)
                                            : msg::no_main()) {}

Words Compiler::command_of(const Language& language, std::string_view pattern,
                           std::string_view dialect) const {
  Words words;
  for (const std::string_view word : words_of(pattern)) {
    if (word == "{compiler}") {
      words.push_back(toolchains_.compiler(language));
    } else if (word == "{runtime}") {
      words.push_back(toolchains_.runtime(language));
    } else if (word == "{compile_flags}" || word == "{run_flags}") {
      const sites::LanguageRules& rules = project_.source.harness.site->rules_for(language.name);
      for (const std::string_view flag :
           words_of(word == "{run_flags}" ? rules.run_flags : rules.compile_flags))
        words.emplace_back(flag);
    } else if (word == "{main}") {
      words.push_back("./" + project_.files.front().name);
    } else if (word == "{sources}") {
      for (const BundledFile& file : project_.files) {
        if (language_of(file.name) == &language && !project_.passive.contains(file.name))
          words.push_back("./" + file.name);
      }
    } else {
      words.push_back(replace_all(word, "{dialect}", dialect));
    }
  }
  return words;
}

platform::Launch Compiler::launch_of(const Words& words, const Bundle& files) const {
  const auto settings = words_of(project_.language->environment);
  return {.command = words,
          .quota = kCompilerQuota,
          .most_output = kMegabyte,
          .environment = {settings.begin(), settings.end()},
          .files = files,
          .bring_back = "",
          .is_tool = true};
}

Execution Compiler::ask(const Words& words, const Bundle& files, double seconds,
                        bool runs_program) const {
  platform::Launch launch = launch_of(words, files);
  launch.is_tool = !runs_program;
  launch.quota.cpu_seconds = launch.quota.elapsed_seconds = seconds;
  Execution execution = runner_.run(launch);
  if (!execution.lack.empty()) throw CannotFinish(execution.lack);
  return execution;
}

Execution Compiler::run(const Words& words, const Bundle& files) const {
  const platform::Launch launch = launch_of(words, files);
  Execution execution = runner_.run(launch);
  blame_machine_if_due(launch, execution);
  return execution;
}

std::optional<Execution> Compiler::run_warm(const Words& words, std::string_view input) const {
  platform::Launch launch = launch_of(words, project_.files);
  launch.input = input;
  launch.through_server = true;
  Execution execution = runner_.run(launch);
  if (execution.start_error != 0) return std::nullopt;
  blame_machine_if_due(launch, execution);
  return execution;
}

Execution Compiler::in_any_dialect(const std::function<Execution(std::string_view)>& compile_as) {
  std::vector<std::string_view> dialects = words_of(project_.language->dialects);
  if (const std::string& stated = project_.source.dialect; !stated.empty() || dialects.empty()) {
    std::erase(dialects, stated);
    dialects.insert(dialects.begin(), stated);
  }
  if (project_.source.edited_text) dialects.resize(1);
  std::optional<Execution> first;
  for (const std::string_view dialect : dialects) {
    dialect_ = dialect;
    Execution execution = compile_as(dialect);
    if (execution.exit_code() == 0) return execution;
    if (!first) first = std::move(execution);
  }
  fail(*first);
}

Built Compiler::built_by(Execution execution) const {
  if (execution.exit_code() != 0) fail(execution);
  return {.files = std::move(execution.files),
          .main_file = project_.files.front().name,
          .entry = project_.start_file(),
          .dialect = dialect_,
          .outside_versions = outside_versions(execution.side_channel)};
}

void Compiler::fail(const Execution& execution) const {
  const std::string& copy = project_.files.front().name;
  const std::string said =
      replace_all(execution.errors + execution.output, runner_.folder().string() + '/', "");
  throw CompileError(replace_all(replace_all(said, "./" + copy, copy), copy, project_.name));
}

void blame_machine_if_due(const platform::Launch& launch, const Execution& execution) {
  using Stop = Execution::Stop;
  constexpr std::array kOutOfMemory{"virtual memory exhausted", "out of memory allocating",
                                    "Killed signal terminated program", "Cannot allocate memory"};
  const std::string tool = visible(launch.command.front());
  if (execution.exit_code() == 0) return;
  if (!execution.lack.empty()) throw CannotFinish(execution.lack);
  if (execution.start_error != 0)
    throw CannotFinish(msg::cannot_start(tool, system_reason(execution.start_error)));
  if (execution.stop == Stop::cpu || execution.stop == Stop::idle)
    throw CompileError(msg::compiler_out_of_time(shortest(launch.quota.cpu_seconds)));
  if (execution.stop == Stop::memory)
    throw CompileError(msg::compiler_out_of_memory(launch.quota.memory / kMegabyte));
  if (execution.stop == Stop::starved) throw CannotFinish(msg::machine_too_busy());
  if (contains(execution.errors, "No space left on device"))
    throw CannotFinish(msg::compiler_failed(tool, msg::disk_full()));
  if (contains(execution.errors, "File size limit exceeded"))
    throw CannotFinish(msg::compiler_failed(tool, msg::file_too_large()));
  if (contains_any(execution.errors, kOutOfMemory))
    throw CannotFinish(msg::compiler_failed(tool, msg::machine_out_of_memory()));
  if (execution.signal() != 0 && !execution.flooded)
    throw CannotFinish(msg::compiler_failed(tool, msg::ended_by_signal(execution.signal())));
}

}  // namespace puli::languages
