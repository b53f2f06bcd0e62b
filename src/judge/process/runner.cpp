#include "judge/process/runner.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/output.hpp"
#include "base/strings.hpp"
#include "judge/messages.hpp"

namespace puli::judge {
namespace {

constexpr std::size_t kKeptErrors = 32 << 10;

[[noreturn]] void fail_to_start(std::string_view name, int error) {
  throw_if_interrupted();
  throw CannotFinish(msg::cannot_start(visible(name), system_reason(error)));
}

Descriptor file_in_memory(std::string_view bytes) {
  Descriptor file(memfd_create("input", MFD_CLOEXEC));
  const int error = file ? write_all(file.get(), bytes) : errno;
  if (error != 0) fail_to_start("puli", error);
  lseek(file.get(), 0, SEEK_SET);
  return file;
}

/// Appends what is there to `text`, and closes the pipe at its end. Returns whether more may wait.
bool drain(Descriptor& pipe, std::string& text) {
  std::array<char, 64 << 10> piece;  // Left uninitialised: `read` fills it.
  const ssize_t count = read(pipe.get(), piece.data(), piece.size());
  if (count == 0) pipe.reset();
  if (count > 0) text.append(piece.data(), count);
  return count > 0;
}

}  // namespace

int Execution::exit_code() const {
  return start_error == 0 && stop == Stop::none && !flooded && WIFEXITED(status)
             ? WEXITSTATUS(status)
             : -1;
}

int Execution::signal() const { return WIFSIGNALED(status) ? WTERMSIG(status) : 0; }

Runner::Runner(FilePath home, const Sandbox* sandbox)
    : home_(std::move(home)), folder_(home_ / "run"), sandbox_(sandbox) {
  make_folders(folder_);
}

void Runner::start() {
  const std::vector<std::string> command =
      sandbox_ != nullptr
          ? sandbox_->warden_command(home_)
          : std::vector<std::string>{"/proc/self/exe", std::string(kWardenArgument)};
  if (warden_ != 0 && command == warden_command_) return;
  stop_warden();
  auto [ours, theirs] = socket_pair();
  const Descriptor complaints = file_in_memory("");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, theirs.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, complaints.get(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, complaints.get(), STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  // In a session of its own, Ctrl-C reaches only puli, and no program can reach the terminal.
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  std::array<char*, 1> no_environment{};
  const int error = posix_spawn(&warden_, command.front().c_str(), &actions, &attributes,
                                pointers_to(command).data(),
                                sandbox_ != nullptr ? no_environment.data() : environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    warden_ = 0;
    fail_to_start(command.front(), error);
  }
  theirs.reset();
  socket_ = std::move(ours);
  warden_command_ = command;
  if (!receive_packet(socket_.get()).bytes.empty()) return;
  stop_warden();
  const std::string said =
      visible(trim(read_file(formatted("/proc/self/fd/{0}", complaints.get()))));
  throw CannotFinish(sandbox_ != nullptr ? msg::no_sandbox(said) : msg::cannot_start("puli", said));
}

void Runner::stop_warden() {
  socket_.reset();
  if (warden_ == 0) return;
  kill(warden_, SIGCONT);  // A program may have stopped it.
  TEMP_FAILURE_RETRY(waitpid(warden_, nullptr, 0));
  warden_ = 0;
}

const FilePath& Runner::fresh_folder() {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status status = fs::symlink_status(folder_, error);
  const bool is_usable = fs::is_directory(status) &&
                         (status.permissions() & fs::perms::owner_all) == fs::perms::owner_all;
  if (!is_usable || !fs::is_empty(folder_, error)) {
    remove_tree(folder_);
    make_folders(folder_);
  }
  return folder_;
}

std::vector<std::string> Runner::environment_for(const Launch& launch) const {
  // Of two settings of one name, programs take either the first or the last; so none is repeated.
  std::vector<std::string> settings = launch.environment;
  const auto add = [&](const std::string& setting) {
    const std::string name = setting.substr(0, setting.find('=') + 1);
    if (std::ranges::none_of(settings,
                             [&](const std::string& known) { return known.starts_with(name); }))
      settings.push_back(setting);
  };
  add("LC_ALL=C.UTF-8");
  add("TMPDIR=" + folder_.string());
  add("PYTHONDONTWRITEBYTECODE=1");
  add("PYTHONHASHSEED=0");  // So that a program that prints a set fails the same way every time.
  for (char** setting = environ; sandbox_ == nullptr && *setting != nullptr; ++setting) {
    const std::string_view text = *setting;
    const auto is_named = [&](const char* name) { return text.starts_with(name); };
    if (launch.users_environment ||
        std::ranges::any_of(std::array{"PATH=", "LD_LIBRARY_PATH=", "JAVA_HOME="}, is_named))
      add(*setting);
  }
  add("PATH=/usr/local/bin:/usr/bin:/bin");
  add("HOME=" + folder_.string());
  return settings;
}

Execution Runner::run(const Launch& launch) {
  throw_if_interrupted();
  start();
  if (!launch.keep_folder) fresh_folder();
  const Descriptor input = file_in_memory(launch.input);
  std::array<Descriptor, 3> reading;
  {
    std::array<Descriptor, 3> writing;
    std::vector<int> channels{input.get()};
    for (std::size_t i = 0; i < reading.size(); ++i) {
      std::array<int, 2> ends{};
      if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_start(launch.command.front(), errno);
      reading.at(i) = Descriptor(ends[0]);
      writing.at(i) = Descriptor(ends[1]);
      fcntl(ends[0], F_SETFL, O_NONBLOCK);
      channels.push_back(ends[1]);
    }
    const Request request{launch.quota, launch.through_server, folder_, launch.command,
                          environment_for(launch)};
    if (!send_packet(socket_.get(), request.encode(), channels))
      fail_to_start(launch.command.front(), errno);
  }
  Execution execution;
  capture(launch, reading, execution);
  execution.read_input = lseek(input.get(), 0, SEEK_CUR) != 0;
  throw_if_interrupted();
  return execution;
}

void Runner::capture(const Launch& launch, std::array<Descriptor, 3>& pipes, Execution& execution) {
  const std::array texts{&execution.output, &execution.errors, &execution.value};
  const auto take_in = [&](std::size_t i) {
    const bool more = drain(pipes.at(i), *texts.at(i));
    std::string& errors = execution.errors;
    if (errors.size() > 3 * kKeptErrors) errors.erase(kKeptErrors, errors.size() - 2 * kKeptErrors);
    if (texts.at(i) == &errors || texts.at(i)->size() <= launch.most_output) return more;
    texts.at(i)->resize(launch.most_output);
    execution.flooded = true;
    return more;
  };

  for (bool asked_to_stop = false;;) {
    std::array<pollfd, 4> events{{{pipes[0].get(), POLLIN, 0},
                                  {pipes[1].get(), POLLIN, 0},
                                  {pipes[2].get(), POLLIN, 0},
                                  {socket_.get(), POLLIN, 0}}};
    if (poll(events.data(), events.size(), 50) == 0)
      kill(warden_, SIGCONT);  // A program may have stopped it.
    for (std::size_t i = 0; i < pipes.size(); ++i) {
      if (events.at(i).revents != 0) take_in(i);
    }
    if (events[3].revents != 0) break;
    if (!asked_to_stop && (execution.flooded || interrupt_signal() != 0))
      asked_to_stop = send_packet(socket_.get(), kStopMessage);
  }
  const std::string reply = receive_packet(socket_.get()).bytes;
  if (reply.size() != sizeof(Reply)) {
    stop_warden();
    throw CannotFinish(msg::warden_lost());
  }
  Reply received;
  std::memcpy(&received, reply.data(), sizeof received);
  static_cast<Reply&>(execution) = received;
  for (std::size_t i = 0; i < pipes.size(); ++i) {
    while (pipes.at(i) && take_in(i)) continue;
  }
}

}  // namespace puli::judge
