// The files are polled, by name. Change events never arrive from a Windows drive under WSL, and an
// editor that saves by renaming leaves a watch on the old file.
#include "cli/watch.hpp"

#include <atomic>
#include <thread>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "cli/judging.hpp"
#include "cli/judging_messages.hpp"
#include "cli/piped_source.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"
#include "platform/terminal.hpp"
#include "problems/locate/solution_finder.hpp"

namespace puli::cli {
namespace {

constexpr std::chrono::milliseconds kPollInterval(60);

std::vector<FilePath> watched_files(const Arguments& arguments) {
  std::vector<FilePath> files;
  std::vector<std::string_view> names =
      words_of("SOURCE PATH --input --reference --format --gen --validator --checker");
  if (!arguments.has("SOURCE")) names.push_back(problem_and_source().front().name);
  for (const std::string_view name : names) {
    for (const FilePath path : arguments.all(name)) {
      for (FilePath& file : is_folder(path) ? problems::find_solutions({path}) : std::vector{path})
        files.push_back(std::move(file));
    }
  }
  return files;
}

/// The bytes count too, since some file systems keep times in whole seconds. Nothing while a file
/// is missing, as it is for a moment during a save.
std::optional<std::string> state_of(const std::vector<FilePath>& files) {
  constexpr std::size_t kLargestCompared = 256 << 10;
  std::string state;
  try {
    for (const FilePath& file : files) {
      if (!is_file(file)) return std::nullopt;
      const bool is_large = size_of_file(file) > kLargestCompared;
      state += formatted("{0} {1}\n", version_of(file),
                         is_large ? 0 : std::hash<std::string>{}(read_file(file)));
    }
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
  return state;
}

/// Returns a new state once it has lasted for one interval, so that no half-written file is read.
std::optional<std::string> next_state(const std::vector<FilePath>& files,
                                      const std::optional<std::string>& old) {
  for (std::optional<std::string> before;;) {
    std::this_thread::sleep_for(kPollInterval);
    throw_if_interrupted();
    std::optional<std::string> now = state_of(files);
    if (now && now != old && now == before) return now;
    before = std::move(now);
  }
}

}  // namespace

int watch(int (*command)(const Arguments&, Output&), const Arguments& arguments, Output& out) {
  if (named_in(arguments).source == kPiped)
    throw BadInput(msg::option_needs_source_file("--watch"));
  const std::vector<FilePath> files = watched_files(arguments);
  if (files.empty()) throw BadInput(msg::needs_source());
  std::optional<std::string> state = state_of(files);
  for (bool is_first = true;; is_first = false) {
    try {
      std::atomic<bool> is_saved = false;
      const std::jthread watcher([&](const std::stop_token& ended) {
        while (!ended.stop_requested() && !(is_saved = state_of(files) != state))
          std::this_thread::sleep_for(kPollInterval);
      });
      Arguments round = arguments;
      round.stop = arguments.stop.or_when([&] { return is_saved.load(); });
      command(round, out);
      out.flush();
      print_line('\n' + msg::watching());
    } catch (const Stopped&) {
      if (state_of(files) == state) state.reset();  // The file has come back as it was.
    } catch (const Error& error) {
      // A mistyped command is not mended by any save.
      if (error.exit_code() > kCannotFinish || (is_first && error.exit_code() == kBadInput)) throw;
      print_error(error.what());
      print_line('\n' + msg::watching());
    }
    state = next_state(files, state);
    print_line(std::string(kScreenWidth, '-'));
  }
}

}  // namespace puli::cli
