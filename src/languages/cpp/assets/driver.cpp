// The entry point for a learner's C++ function. `puli_call` is appended to the learner's own file.
#include <csignal>
#include <cstdio>
#include <initializer_list>

/// It holds every integer exactly, and keeps the fraction of a value that is none.
long double puli_call();

long puli_next() {
  long number = 0;
  return std::scanf("%ld", &number) == 1 ? number : 0;
}

namespace {

/// The learner's debugging prints matter most when the function crashes.
void flush_and_die(int number) {
  std::fflush(stdout);  // NOLINT(bugprone-signal-handler): the process is ending anyway.
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

// The linker's --wrap=main gives it this name.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __wrap_main() {
#ifndef __SANITIZE_ADDRESS__
  for (const int number : {SIGSEGV, SIGABRT, SIGFPE}) std::signal(number, flush_and_die);
#endif
  constexpr int kValueChannel = 3;
  return dprintf(kValueChannel, "%.21Lg\n", puli_call()) > 0 ? 0 : 1;
}
