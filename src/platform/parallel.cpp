#include "platform/parallel.hpp"

#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <vector>

#include "base/audience.hpp"
#include "base/message.hpp"
#include "platform/memory.hpp"

namespace puli {
namespace {

struct Thread {
  const std::function<void(unsigned)>* work;
  unsigned number;
  pthread_t thread;
};

/// std::thread cannot set a stack size, and its 8 MB a thread would count against --max-memory.
bool start(Thread& worker) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  if (!kSanitized) pthread_attr_setstacksize(&attributes, kMegabyte);
  const auto body = [](void* self) -> void* {
    const auto* started = static_cast<Thread*>(self);
    (*started->work)(started->number);
    return nullptr;
  };
  const bool running = pthread_create(&worker.thread, &attributes, body, &worker) == 0;
  pthread_attr_destroy(&attributes);
  return running;
}

}  // namespace

void parallel_for(std::size_t count, unsigned workers,
                  const std::function<void(std::size_t, unsigned)>& job) {
  std::atomic<std::size_t> next{0};
  std::mutex mutex;
  std::exception_ptr failure;
  std::size_t failed_index = count;
  const std::function<void(unsigned)> work = [&, callers = locale(),
                                              readers = audience()](unsigned worker) {
    set_locale(callers);
    const AudienceScope scope(readers);
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        job(index, worker);
      } catch (...) {
        next = count;
        const std::lock_guard lock(mutex);
        if (index < failed_index) {
          failed_index = index;
          failure = std::current_exception();
        }
      }
    }
  };

  std::vector<Thread> others;
  others.reserve(workers);  // The threads hold pointers into it.
  for (unsigned number = 1; number < std::min<std::size_t>(workers, count); ++number) {
    others.push_back({&work, number, {}});
    if (start(others.back())) continue;
    others.pop_back();
    break;
  }
  work(0);
  for (const Thread& other : others) pthread_join(other.thread, nullptr);
  if (failure) std::rethrow_exception(failure);
}

}  // namespace puli
