// A stop token that follows a condition.
#pragma once

#include <chrono>
#include <functional>
#include <stop_token>
#include <thread>

namespace puli {

/// Its token is stopped once `outer` is, or `is_due` says so. A thread of its own asks that, every
/// `interval`.
class StopWhen {
 public:
  StopWhen(std::stop_token outer, std::function<bool()> is_due,
           std::chrono::milliseconds interval = std::chrono::milliseconds(10))
      : watcher_([this, outer = std::move(outer), is_due = std::move(is_due),
                  interval](const std::stop_token& ended) {
          while (!ended.stop_requested() && !outer.stop_requested() && !is_due())
            std::this_thread::sleep_for(interval);
          if (!ended.stop_requested()) source_.request_stop();
        }) {}

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
  std::jthread watcher_;
};

}  // namespace puli
