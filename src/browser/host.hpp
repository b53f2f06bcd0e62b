// What the core needs of the worker that it runs in. web/site/core_binding.js provides it.
#pragma once

#include <cstddef>

namespace puli::browser {

/// The worker fills it in from JavaScript, so it holds plain functions alone, in this order.
struct Host {
  /// Hands the page one line of JSON.
  void (*send)(const char* line, std::size_t size);
  /// Not 0 once the user has stopped the task.
  int (*is_stopped)();
  /// Has a program started. web/site/launch.js describes the launch and its reply.
  void (*launch)(const char* launch, std::size_t size);
  /// Waits a moment for the reply. Returns its size, or 0 while the program is still running.
  std::size_t (*await_reply)();
  void (*take_reply)(char* into);
  /// Asks for the program to be ended. Its reply still comes.
  void (*end_program)();
};

}  // namespace puli::browser
