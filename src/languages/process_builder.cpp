#include "languages/process_builder.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "base/display.hpp"
#include "languages/arguments.hpp"
#include "languages/build.hpp"
#include "languages/command_program.hpp"
#include "languages/file_trouble.hpp"
#include "languages/messages.hpp"
#include "languages/outcome.hpp"
#include "languages/small_stack.hpp"

namespace puli::languages {
namespace {

using judge::Outcome;

judge::Program::Facts facts_of(const Executable& executable, const Source& source,
                               const Toolchains& toolchains) {
  const Language* built_as = executable.language;
  const Language* language = source.command ? source.language : built_as;
  const sites::Site& site = *source.harness.site;
  judge::Program::Facts facts{
      .name = executable.name,
      .language = std::string(language != nullptr ? language->title : ""),
      .text = executable.text,
      .is_function = executable.is_function(),
      .allowance = allowance_of(source, language),
      .hash_seed_variable =
          std::string(executable.has_hash_seed ? built_as->hash_seed_variable : ""),
      .build_hash = executable.build_hash,
      .has_sanitizers = built_as != nullptr && built_as->read_sanitizer_report != nullptr,
      .missing_guard = toolchains.runners().missing_guard(),
      .shares_process = site.shares_process && executable.is_function(),
      .has_only_doubles = executable.is_function() && built_as->has_only_doubles,
      .timed_as = std::string(executable.is_function() ? built_as->timed_as : ""),
      .parameters = executable.function.names};
  if (built_as != nullptr) facts.caveats = toolchains.runners().caveats(built_as->name);
  if (executable.needs_answer_lengths) facts.caveats.push_back(msg::length_unchecked.note());
  if (built_as == nullptr || built_as->as_clang_reads == nullptr || executable.is_by_clang ||
      !site.rules_for(built_as->name).uses_clang)
    return facts;
  if (const auto rewritten = built_as->as_clang_reads(executable.text)) {
    facts.caveats.push_back(msg::order_unchecked.note(rewritten->line));
    facts.text_as_on_site = rewritten->text;
    facts.differs_on_site = msg::order_decides.note(rewritten->line);
  }
  return facts;
}

/// A reference is there for its answers, and gets all the stack that it needs.
Outcome run_under_rules(const Executable& executable, const Source& source,
                        const Invocation& invocation, platform::Runner& runner, Mode mode) {
  const bool is_stack_small = executable.stack.kilobytes > 0 && !source.gives_answers;
  RunResult result =
      executable.run(invocation, runner, mode, is_stack_small ? kSafeStack : kAmpleStack);
  if (mode == Mode::fast && result.start_error != 0) throw judge::FastPathRefused();
  Outcome outcome = outcome_of(executable, invocation, std::move(result));
  // A failure on the fast path is no more than a suspicion in any case.
  if (!is_stack_small || !outcome.has_filled_stack || mode == Mode::fast) return outcome;
  return with_more_stack(executable.stack, [&](double share) {
    return outcome_of(executable, invocation,
                      executable.run(invocation, runner, Mode::ordinary, share));
  });
}

/// Runs through a server that is kept warm.
class FastPath final : public judge::Program {
 public:
  FastPath(const Executable& executable, const Source& source, Toolchains& toolchains)
      : Program({.name = executable.name}),
        executable_(executable),
        source_(source),
        toolchains_(toolchains) {}

  Outcome run(const Invocation& invocation, const Worker& worker) const override {
    return run_under_rules(executable_, source_, invocation, toolchains_.runner_of(worker),
                           Mode::fast);
  }

 private:
  const Executable& executable_;
  const Source& source_;
  Toolchains& toolchains_;
};

/// Starts a new process for each run.
class ProcessProgram final : public judge::Program {
 public:
  ProcessProgram(Executable executable, Source source, Toolchains& toolchains)
      : Program(facts_of(executable, source, toolchains)),
        executable_(std::move(executable)),
        source_(std::move(source)),
        toolchains_(toolchains),
        fast_path_(executable_, source_, toolchains) {}

  Outcome run(const Invocation& invocation, const Worker& worker) const override {
    Outcome outcome = run_under_rules(executable_, source_, invocation,
                                      toolchains_.runner_of(worker), Mode::ordinary);
    // A function that has returned a value has shown that its runtime works.
    if (outcome.call_seconds) is_runtime_sound_ = true;
    return outcome;
  }

  [[nodiscard]] const Program* fast_path() const override {
    return executable_.fast_command.empty() ? nullptr : &fast_path_;
  }

  void vouch_for(const Outcome& failure, const Limits& limits,
                 const Worker& worker) const override {
    const Language* language = executable_.language;
    if (language == nullptr) return;
    platform::Runner& runner = toolchains_.runner_of(worker);
    if (!is_runtime_sound_) verify_runtime(*language, limits.megabytes, toolchains_, runner);
    is_runtime_sound_ = true;
    const bool has_crashed = failure.verdict == judge::Verdict::runtime_error;
    refuse_if_feature_missing(source_, *language, executable_.text,
                              has_crashed ? failure.reason : "", toolchains_, runner);
    if (has_crashed && failure.lacks_module)
      refuse_if_module_missing(executable_, *source_.harness.site, failure.reason);
  }

  [[nodiscard]] double yardstick_seconds(const Worker& worker) const override {
    platform::Runner& runner = toolchains_.runner_of(worker);
    const std::lock_guard lock(mutex_);
    if (!yardstick_) {
      const Language& language = *executable_.language;
      const Language& written_in =
          language.yardstick.empty() ? language_named(language.timed_as) : language;
      yardstick_ = build(
          {.path = "yardstick",
           .language = &written_in,
           .harness = {.function = {"solution", "int", "n", "int"}, .site = source_.harness.site},
           .text = std::string(written_in.yardstick)},
          toolchains_, runner);
    }
    const Invocation invocation{.input = "1\n", .limits = {20, 1024}};
    const auto timed = [&] {
      const Outcome outcome =
          outcome_of(*yardstick_, invocation, yardstick_->run(invocation, runner));
      if (!outcome.call_seconds) throw CannotFinish(msg::broken_toolchain(facts.language));
      return *outcome.call_seconds;
    };
    return std::min(timed(), timed());
  }

  [[nodiscard]] std::optional<std::string> why_no_answer(const Outcome& outcome,
                                                         std::string_view answer) const override {
    const std::string& function =
        (executable_.is_function() ? executable_.function : source_.harness.function).name;
    const std::string_view output = trim(outcome.output);
    if (executable_.is_function()) {
      if (output.empty()) return msg::returned_nothing(function);
      if (is_listed("None undefined null", output)) {
        const Message& reason = !trim(outcome.debug).empty() ? msg::printed_in_place_of_return
                                : output == "null"           ? msg::returned_null
                                                             : msg::ended_without_return;
        return reason(function, output);
      }
      if (output.starts_with('"') && to_real(trim(answer)))
        return msg::returned_string(function, clipped(visible(output.substr(0, 256)), 40));
    } else if (output.empty() && !executable_.named_files.output.empty()) {
      return msg::output_file_empty(visible(executable_.named_files.output));
    } else if (output.empty() && !function.empty() && executable_.language != nullptr) {
      return msg::no_function(function);
    }
    return std::nullopt;
  }

  std::optional<judge::FileTrouble> file_trouble(const Outcome& failure,
                                                 const Invocation& invocation,
                                                 const Worker& worker) const override {
    return languages::file_trouble(executable_, failure, invocation, toolchains_.runner_of(worker));
  }

  std::optional<std::string> sanitizer_finding(const std::optional<std::string>& text,
                                               const Invocation& invocation,
                                               const Worker& worker) const override {
    platform::Runner& runner = toolchains_.runner_of(worker);
    try {
      const Executable sanitized = build(variant(text, Build::sanitized), toolchains_, runner);
      return executable_.language->read_sanitizer_report(sanitized,
                                                         sanitized.run(invocation, runner).errors);
    } catch (const CompileError&) {
      return std::nullopt;  // The sanitizers' libraries are not installed.
    }
  }

  [[nodiscard]] judge::Call call_with(const std::string& input) const override {
    if (!executable_.is_function()) return {};
    const std::string named = with_names(input, executable_.function);
    const bool has_no_literal = named == input || !executable_.function.nodes_by_value.empty();
    return {named, has_no_literal ? "" : executable_.language->write_call(executable_, input)};
  }

  std::shared_ptr<const Program> edited(const std::string& text, Build how,
                                        const Worker& worker) const override {
    if (executable_.language == nullptr) return nullptr;
    const Source source = variant(text, how);
    return std::make_shared<ProcessProgram>(
        build(source, toolchains_, toolchains_.runner_of(worker)), source, toolchains_);
  }

 private:
  [[nodiscard]] Source variant(const std::optional<std::string>& text, Build how) const {
    Source source = source_;
    source.build = how;
    source.edited_text = text;
    if (text) source.dialect = executable_.dialect;
    return source;
  }

  const Executable executable_;
  const Source source_;
  Toolchains& toolchains_;
  const FastPath fast_path_;
  mutable std::atomic<bool> is_runtime_sound_ = false;
  mutable std::mutex mutex_;
  mutable std::optional<Executable> yardstick_;
};

}  // namespace

BuiltProgram ProcessBuilder::build(const Source& source, const Worker& worker) {
  Executable executable =
      source.command ? command_program(*source.command, source.path, toolchains_.runners())
                     : languages::build(source, toolchains_, toolchains_.runner_of(worker));
  executable.named_files = source.harness.named_files;
  if (executable.needs_answer_lengths && source.gives_answers)
    throw BadInput(msg::reference_has_no_length(executable.name));
  const Language* language = executable.language;
  return {std::make_shared<ProcessProgram>(std::move(executable), source, toolchains_), language};
}

}  // namespace puli::languages
