// The real runner, which starts its programs through a supervisor process.
#pragma once

#include <sys/types.h>

#include <array>

#include "base/descriptor.hpp"
#include "process/runner.hpp"
#include "process/sandbox.hpp"

namespace puli::process {

class SupervisedRunner final : public Runner {
 public:
  /// `home` is a new folder for it alone. `sandbox` may be null. With one, the supervisor starts at
  /// once, so that this throws CannotFinish before anything has run if it cannot be set up.
  SupervisedRunner(FilePath home, const Sandbox* sandbox);
  SupervisedRunner(const SupervisedRunner&) = delete;
  SupervisedRunner& operator=(const SupervisedRunner&) = delete;
  ~SupervisedRunner() override { stop_supervisor(); }

  [[nodiscard]] FilePath folder() const override { return folder_; }

 private:
  Execution execute(const Launch& launch, const std::stop_token& stop) override;
  void start_supervisor();
  void stop_supervisor();
  void empty_folder() const;
  void capture(const Launch& launch, const std::stop_token& stop, std::array<Descriptor, 3>& pipes,
               Execution& execution);
  void bring_back(const Launch& launch, Execution& execution) const;

  FilePath home_;
  FilePath folder_;
  const Sandbox* sandbox_;
  Words environment_;
  Words supervisor_command_;
  pid_t supervisor_ = 0;
  Descriptor socket_;
};

}  // namespace puli::process
