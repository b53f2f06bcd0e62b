#include "process/file_tracer.hpp"

#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <map>

#include "base/output.hpp"
#include "base/strings.hpp"

namespace puli::process {
namespace {

constexpr std::string_view kTracerArgument = "--internal-file-tracer";
constexpr int kSideChannel = 3;
// A record is one of these letters, the path, and a zero byte.
constexpr char kMissing = 'r';
constexpr char kWritten = 'w';

std::string string_in_memory(pid_t thread, std::uint64_t address) {
  constexpr std::size_t kLongestPath = 4096;
  std::string text;
  while (text.size() < kLongestPath && text.find('\0') == std::string::npos) {
    const long word = ptrace(PTRACE_PEEKDATA, thread, address + text.size(), nullptr);
    text.append(reinterpret_cast<const char*>(&word), sizeof word);
  }
  return text.substr(0, text.find('\0'));
}

/// The record for a call that is about to open a file, and otherwise nothing.
std::string record_of(pid_t thread, const __ptrace_syscall_info& call) {
  const std::uint64_t* arguments = call.entry.args;
  bool opens = call.entry.nr == SYS_openat;
  if (opens) ++arguments;
#ifdef SYS_open
  opens = opens || call.entry.nr == SYS_open;
#endif
  if (!opens) return "";
  const char letter = (arguments[1] & O_CREAT) != 0 ? kWritten : kMissing;
  return letter + string_in_memory(thread, arguments[0]) + '\0';
}

void trace_until_exit(pid_t program) {
  ptrace(PTRACE_SETOPTIONS, program, nullptr,
         PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL);
  ptrace(PTRACE_SYSCALL, program, nullptr, nullptr);
  std::map<pid_t, std::string> pending;
  int status = 0;
  for (pid_t thread = 0; (thread = waitpid(-1, &status, __WALL)) > 0;) {
    if (!WIFSTOPPED(status)) continue;
    __ptrace_syscall_info call{};
    ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof call, &call);
    if (call.op == PTRACE_SYSCALL_INFO_ENTRY) pending[thread] = record_of(thread, call);
    if (call.op == PTRACE_SYSCALL_INFO_EXIT &&
        (pending[thread].starts_with(kWritten) || call.exit.rval == -ENOENT))
      write_all(kSideChannel, pending[thread]);
    // The stops that tracing causes are not the program's signals.
    const int signal = WSTOPSIG(status);
    const bool is_ours = (signal & 0x7F) == SIGTRAP || signal == SIGSTOP;
    ptrace(PTRACE_SYSCALL, thread, nullptr, static_cast<long>(is_ours ? 0 : signal));
  }
}

}  // namespace

Words with_file_tracing(Words command) {
  // The supervisor starts it, and is puli too, inside a sandbox as well.
  command.insert(command.begin(), {"/proc/self/exe", std::string(kTracerArgument)});
  return command;
}

OpenedFiles opened_files(const Execution& traced) {
  OpenedFiles files;
  for (const std::string_view record : split(traced.side_channel, '\0')) {
    if (!record.empty())
      (record.front() == kWritten ? files.written : files.missing).emplace_back(record.substr(1));
  }
  return files;
}

void become_file_tracer_if_asked(int argc, char** argv) {
  if (argc < 3 || argv[1] != kTracerArgument) return;
  const pid_t program = fork();
  if (program == 0) {
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), kSideChannel);
    if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0) execv(argv[2], argv + 2);
    _exit(1);
  }
  int status = 0;
  if (program > 0 && waitpid(program, &status, 0) == program && WIFSTOPPED(status))
    trace_until_exit(program);
  _exit(0);
}

}  // namespace puli::process
