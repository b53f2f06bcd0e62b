// The report of a machine's last judging, from which "why" starts.
#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "judge/report.hpp"

namespace puli::workbench {

/// Thread-safe.
class LastJudging {
 public:
  void keep(std::string order, judge::Report report) {
    const std::lock_guard lock(mutex_);
    order_ = std::move(order);
    report_ = std::move(report);
  }

  /// Nothing unless it had this very order.
  std::optional<judge::Report> find(const std::string& order) {
    const std::lock_guard lock(mutex_);
    return order == order_ ? report_ : std::nullopt;
  }

 private:
  std::mutex mutex_;
  std::string order_;
  std::optional<judge::Report> report_;
};

}  // namespace puli::workbench
