// The entry point for a learner's C++ function. `puli_call` is appended to the learner's own file.
#include <cstdio>

long puli_call();

long puli_next() {
  long number = 0;
  return std::scanf("%ld", &number) == 1 ? number : 0;
}

int main() {
  constexpr int kValueChannel = 3;
  return dprintf(kValueChannel, "%ld\n", puli_call()) > 0 ? 0 : 1;
}
