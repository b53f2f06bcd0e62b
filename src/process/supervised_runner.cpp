#include "process/supervised_runner.hpp"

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
#include "base/output.hpp"
#include "base/strings.hpp"
#include "process/messages.hpp"
#include "process/protocol.hpp"

namespace puli::process {
namespace {

constexpr std::size_t kKeptErrors = 32 << 10;

[[noreturn]] void fail_to_start(std::string_view name, int error) {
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

/// `first`, and those of `rest` that set another name. Of two settings of one name, programs take
/// either the first or the last, so none may be repeated.
Words merged_settings(Words first, const Words& rest) {
  const auto own = std::ssize(first);
  for (const std::string& setting : rest) {
    const auto name = std::string_view(setting).substr(0, setting.find('=') + 1);
    if (std::none_of(first.begin(), first.begin() + own,
                     [&](const std::string& known) { return known.starts_with(name); }))
      first.push_back(setting);
  }
  return first;
}

}  // namespace

SupervisedRunner::SupervisedRunner(FilePath home, const Sandbox* sandbox)
    : home_(std::move(home)), folder_(home_ / "run"), sandbox_(sandbox) {
  make_folders(folder_);
  // A toolchain works as in the user's shell only with that shell's settings.
  Words users;
  for (char** setting = environ; sandbox_ == nullptr && *setting != nullptr; ++setting)
    users.emplace_back(*setting);
  environment_ = merged_settings(
      merged_settings({"LC_ALL=C.UTF-8", "LANGUAGE=", "TMPDIR=" + folder_.string()}, users),
      {"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=" + folder_.string()});
  if (sandbox_ != nullptr) start_supervisor();
}

void SupervisedRunner::start_supervisor() {
  const std::vector<std::string> command =
      sandbox_ != nullptr
          ? sandbox_->supervisor_command(home_)
          : std::vector<std::string>{"/proc/self/exe", std::string(kSupervisorArgument)};
  if (supervisor_ != 0 && command == supervisor_command_) return;
  stop_supervisor();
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
  const int error = posix_spawn(&supervisor_, command.front().c_str(), &actions, &attributes,
                                pointers_to(command).data(),
                                sandbox_ != nullptr ? no_environment.data() : environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    supervisor_ = 0;
    fail_to_start(command.front(), error);
  }
  theirs.reset();
  socket_ = std::move(ours);
  supervisor_command_ = command;
  if (!receive_packet(socket_.get()).bytes.empty()) return;
  stop_supervisor();
  const std::string said(trim(read_file(formatted("/proc/self/fd/{0}", complaints.get()))));
  throw CannotFinish(sandbox_ != nullptr ? sandbox_->explain_failure(said)
                                         : msg::cannot_start("puli", visible(said)));
}

void SupervisedRunner::stop_supervisor() {
  socket_.reset();
  if (supervisor_ == 0) return;
  kill(supervisor_, SIGCONT);  // A program may have stopped it.
  TEMP_FAILURE_RETRY(waitpid(supervisor_, nullptr, 0));
  supervisor_ = 0;
}

void SupervisedRunner::empty_folder() const {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status status = fs::symlink_status(folder_, error);
  const bool is_usable = fs::is_directory(status) &&
                         (status.permissions() & fs::perms::owner_all) == fs::perms::owner_all;
  if (is_usable) {
    // The folder itself stays, since a server runs in it.
    for (const fs::path& entry : std::vector<fs::path>(fs::directory_iterator(folder_, error), {}))
      remove_tree(entry);
    return;
  }
  remove_tree(folder_);
  make_folders(folder_);
}

Execution SupervisedRunner::execute(const Launch& launch, const std::stop_token& stop) {
  start_supervisor();
  empty_folder();
  write_bundle(launch.files, folder_);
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
    const Request request{launch.quota, launch.through_server,
                          launch.users_folder.empty() ? folder_ : launch.users_folder,
                          launch.command, merged_settings(launch.environment, environment_)};
    if (!send_packet(socket_.get(), request.encode(), channels))
      fail_to_start(launch.command.front(), errno);
  }
  Execution execution;
  capture(launch, stop, reading, execution);
  execution.read_input = lseek(input.get(), 0, SEEK_CUR) != 0;
  if (launch.bring_back) bring_back(launch, execution);
  return execution;
}

/// No link is followed, since one could lead out of a sandbox.
void SupervisedRunner::bring_back(const Launch& launch, Execution& execution) const {
  const FilePath name = *launch.bring_back;
  const FilePath path = name.empty() ? folder_ : folder_ / name;
  std::error_code unreachable;
  if (std::filesystem::canonical(path, unreachable) != path) return;
  if (is_folder(path)) {
    execution.files = read_bundle(path, false);
    for (BundledFile& file : execution.files) file.name = name / file.name;
  } else if (is_file(path) && std::filesystem::file_size(path) > launch.most_output) {
    execution.flooded = true;
  } else if (is_file(path)) {
    execution.files = {{name, read_file(path)}};
  }
}

void SupervisedRunner::capture(const Launch& launch, const std::stop_token& stop,
                               std::array<Descriptor, 3>& pipes, Execution& execution) {
  const std::array texts{&execution.output, &execution.errors, &execution.side_channel};
  const auto take_in = [&](std::size_t i) {
    std::string& errors = execution.errors;
    const std::size_t errors_before = errors.size();
    const bool more = drain(pipes.at(i), *texts.at(i));
    execution.error_bytes += errors.size() - errors_before;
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
      kill(supervisor_, SIGCONT);  // A program may have stopped it.
    for (std::size_t i = 0; i < pipes.size(); ++i) {
      if (events.at(i).revents != 0) take_in(i);
    }
    if (events[3].revents != 0) break;
    if (!asked_to_stop && (execution.flooded || stop.stop_requested()))
      asked_to_stop = send_packet(socket_.get(), kStopMessage);
  }
  const std::string reply = receive_packet(socket_.get()).bytes;
  if (reply.size() != sizeof(Ending)) {
    stop_supervisor();
    throw CannotFinish(msg::supervisor_lost());
  }
  Ending received;
  std::memcpy(&received, reply.data(), sizeof received);
  static_cast<Ending&>(execution) = received;
  for (std::size_t i = 0; i < pipes.size(); ++i) {
    while (pipes.at(i) && take_in(i)) continue;
  }
}

}  // namespace puli::process
