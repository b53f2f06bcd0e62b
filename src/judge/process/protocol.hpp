// What puli and its wardens say to each other.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/descriptor.hpp"

namespace puli::judge {

/// puli starts itself with this one argument to become a warden. Its socket is standard input.
inline constexpr std::string_view kWardenArgument = "--internal-warden";

/// Standard input, output and error, and the channel for a function's return value.
inline constexpr std::size_t kChannels = 4;

struct Quota {
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::uint64_t memory = 0;
  /// 0 leaves the usual one.
  std::uint64_t stack = 0;
};

struct Request {
  Quota quota;
  /// `command` starts a fork server, or names the one that runs already.
  bool through_server = false;
  std::string folder;
  std::vector<std::string> command;
  std::vector<std::string> environment;

  [[nodiscard]] std::string encode() const;
  static Request decode(std::string_view bytes);
};

struct Reply {
  enum class Stop : int { none, cpu, wall, memory, asked };

  int start_error = 0;  ///< An `errno` if the program could not be started.
  int status = 0;       ///< As from `wait`.
  Stop stop = Stop::none;
  double cpu_seconds = 0;
  double wall_seconds = 0;
  std::uint64_t peak_memory = 0;
};

/// A message of this one byte asks the warden to end the running program.
inline constexpr std::string_view kStopMessage = "!";

struct Packet {
  std::string bytes;  ///< Empty once the other side has closed.
  std::vector<Descriptor> descriptors;
};

/// Two connected sockets that keep messages apart. Throws CannotFinish.
std::array<Descriptor, 2> socket_pair();
bool send_packet(int socket, std::string_view bytes, const std::vector<int>& descriptors = {});
Packet receive_packet(int socket);

/// For `exec`; valid as long as `strings` is.
std::vector<char*> pointers_to(const std::vector<std::string>& strings);

}  // namespace puli::judge
