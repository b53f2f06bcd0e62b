// The floor under any solver: start, read the input, and write as many bytes as the answer has.
//   floor INPUT BYTES
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

int main(int argc, char** argv) {
  static std::array<char, 64 << 10> buffer;
  const int input = argc == 3 ? open(argv[1], O_RDONLY) : -1;
  if (input < 0) return 2;
  while (read(input, buffer.data(), buffer.size()) > 0) continue;
  for (long left = std::strtol(argv[2], nullptr, 10); left > 0;) {
    const ssize_t written =
        write(STDOUT_FILENO, buffer.data(), std::min<long>(left, buffer.size()));
    if (written < 0) return 3;
    left -= written;
  }
}
