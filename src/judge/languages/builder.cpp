#include "judge/languages/builder.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/strings.hpp"
#include "judge/languages/cache.hpp"
#include "judge/languages/drivers.hpp"
#include "judge/languages/gathering.hpp"
#include "judge/messages.hpp"

namespace puli::judge {
namespace {

constexpr Quota kCompilerQuota{120, 300, 4096 * kMegabyte};
using Words = std::vector<std::string>;

/// Changes when the tool is upgraded.
std::string identity_of(const FilePath& tool) {
  struct stat status = {};
  stat(tool.c_str(), &status);
  return formatted("{0} {1} {2}\n", tool.string(), status.st_size, status.st_mtime);
}

class Builder {
 public:
  Builder(const Source& source, Workshop& workshop, Runner& runner)
      : source_(source),
        workshop_(workshop),
        runner_(runner),
        folder_(workshop.new_program_folder()),
        gathered_(gather(source, runner)) {}

  Program build() {
    Program& program = gathered_.program;
    if (program.language == nullptr) return build_by_script();
    const Language& language = *program.language;
    program.main_file = folder_ / gathered_.files.front().name;
    add_support_files(program, gathered_.files);
    std::vector<Words> attempts;
    const std::string dialects = source_.dialect + ' ' + std::string(language.dialects);
    for (const std::string_view dialect : words_of(dialects)) {
      const Words command = build_command(dialect);
      if (std::ranges::count(attempts, command) == 0) attempts.push_back(command);
    }
    if (attempts.empty()) attempts.push_back(build_command(""));
    program.command = expand(language.run, "");
    use_support_files(program, folder_);
    install(attempts);
    return program;
  }

 private:
  /// An executable as it is, or a folder with the scripts `build` and `run`.
  Program build_by_script() {
    const bool has_script = std::ranges::count(gathered_.files, "build", &BundledFile::name) > 0 &&
                            gathered_.main != "build";
    if (has_script) {
      install({{"./build"}});
    } else {
      unpack(gathered_.files, folder_);
    }
    gathered_.program.command = {folder_ / gathered_.main};
    return gathered_.program;
  }

  Words expand(std::string_view pattern, std::string_view dialect) {
    const Language& language = *gathered_.program.language;
    Words command;
    for (const std::string_view word : words_of(pattern)) {
      if (word == "{tool}" || word == "{runtime}") {
        command.push_back(
            workshop_.tool(word == "{tool}" ? language.tool : language.runtime, language));
      } else if (word == "{sources}") {
        for (const BundledFile& file : gathered_.files) {
          if (language_of(file.name) == &language && !gathered_.included.contains(file.name))
            command.push_back("./" + file.name);
        }
      } else if (word == "{dir}/{main}") {
        command.push_back(folder_ / gathered_.main);
      } else {
        command.push_back(word == "{main}" ? gathered_.main
                                           : replace_all(replace_all(word, "{dialect}", dialect),
                                                         "{dir}", folder_.string()));
      }
    }
    return command;
  }

  Words build_command(std::string_view dialect) {
    Words command = expand(gathered_.program.language->build, dialect);
    const Family family = gathered_.program.family();
    if (family != Family::c && family != Family::cpp) return command;
    if (source_.build != Source::Build::contest) std::ranges::replace(command, "-O2", "-O0");
    if (source_.build == Source::Build::sanitized) {
      std::erase(command, "-static");
      command.insert(command.end(), {"-g", "-fsanitize=address,undefined",
                                     "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"});
    }
    if (!gathered_.outside_headers.empty())
      command.insert(command.end(),
                     {"-iquote", std::filesystem::absolute(source_.path).parent_path()});
    return command;
  }

  /// Puts the built files in the program's folder, from the cache or by the first of `attempts`
  /// that succeeds.
  void install(const std::vector<Words>& attempts) {
    // What a sandboxed build made is never run outside a sandbox.
    std::string key = formatted("1 {0} {1}", workshop_.is_sandboxed() ? "sandboxed" : "plain",
                                identity_of(attempts.front().front()));
    key.append(join(attempts.front(), "\n"))
        .append(encode(gathered_.files))
        .append(gathered_.outside_headers);
    std::optional<Bundle> built = load_from_cache(key);
    if (!built) {
      built = compile(attempts);
      store_in_cache(key, *built);
    }
    unpack(*built, folder_);
  }

  Bundle compile(const std::vector<Words>& attempts) {
    std::string first_message;
    for (Words command : attempts) {
      Execution execution = attempt(command);
      // Not every system has the static libraries.
      if (contains(execution.errors, "cannot find -l") && std::erase(command, "-static") > 0)
        execution = attempt(command);
      if (execution.exit_code() == 0) return pack(runner_.folder(), false);
      if (execution.start_error != 0)
        throw CannotFinish(
            msg::cannot_start(visible(command.front()), system_reason(execution.start_error)));
      if (execution.exit_code() < 0) throw CompileError(msg::compiler_stopped());
      if (contains(execution.errors, "No space left on device"))
        throw CannotFinish(msg::cannot_write(runner_.folder().string(), msg::disk_full()));
      if (contains(execution.errors, "File size limit exceeded"))
        throw CannotFinish(msg::cannot_write(runner_.folder().string(), msg::file_too_large()));
      if (contains(execution.errors, "undefined reference to `main'"))
        throw CompileError(msg::no_main());
      if (first_message.empty()) first_message = execution.errors + execution.output;
    }
    first_message = replace_all(replace_all(first_message, runner_.folder().string() + '/', ""),
                                "./" + gathered_.files.front().name, gathered_.files.front().name);
    throw CompileError(gathered_.program.in_users_terms(first_message));
  }

  Execution attempt(const Words& command) {
    unpack(gathered_.files, runner_.fresh_folder());
    return runner_.run({.command = command,
                        .quota = kCompilerQuota,
                        .most_output = kMegabyte,
                        .keep_folder = true});
  }

  const Source& source_;
  Workshop& workshop_;
  Runner& runner_;
  FilePath folder_;
  Gathered gathered_;
};

Words split_command(const std::string& line) {
  Words words;
  bool in_word = false;
  char open_quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    const bool is_gap = open_quote == 0 && is_space(c);
    if (!is_gap && !in_word) words.emplace_back();
    in_word = !is_gap;
    if (is_gap) continue;
    if (c == '\\' && open_quote != '\'' && at + 1 < line.size()) {
      words.back() += line[++at];
    } else if (open_quote == 0 ? c == '"' || c == '\'' : c == open_quote) {
      open_quote = open_quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  if (words.empty() || open_quote != 0) throw BadInput(msg::bad_command(quote(line)));
  return words;
}

}  // namespace

Program build(const Source& source, Workshop& workshop, Runner& runner) {
  return Builder(source, workshop, runner).build();
}

Program command_program(const std::string& command_line, const FilePath& source,
                        Workshop& workshop) {
  // A whole command line may also be one path with blanks in it.
  Words words = is_file(command_line) ? Words{command_line} : split_command(command_line);
  if (!source.empty()) {
    std::ranges::replace(words, "{}", source.string());
    const auto names_source = [&](const std::string& word) {
      std::error_code ignored;
      return std::filesystem::equivalent(word, source, ignored);
    };
    if (!is_file(source)) read_file(source);  // Throws with the reason.
    if (std::ranges::none_of(words, names_source)) words.push_back(source);
  }
  std::vector<FilePath> found = find_on_path(words.front());
  if (found.empty()) found = find_on_path("./" + words.front());
  if (found.empty())
    throw CannotFinish(msg::cannot_start(visible(words.front()), msg::no_such_program()));
  words.front() = workshop.show_installed(found.front());
  // It runs in a scratch folder, so the files that it names need their full paths.
  for (std::size_t i = 1; i < words.size(); ++i) {
    const bool is_class_path = words[i - 1] == "-cp" || words[i - 1] == "-classpath";
    if (!is_file(words[i]) && !(is_class_path && is_folder(words[i]))) continue;
    words[i] = std::filesystem::canonical(words[i]);
    workshop.show(words[i]);
  }
  return {.name = visible(source.empty() ? command_line : source.filename().string()),
          .command = words,
          .users_environment = true};
}

}  // namespace puli::judge
