// Runs programs in the browser's workers. To the rest of puli they are processes like any others,
// with the same drivers and probes.
#pragma once

#include "browser/host.hpp"
#include "platform/runner.hpp"

namespace puli::browser {

/// Puts a stand-in on PATH for each tool that web/site/machine.js can start, so that it is found.
void install_tools();

/// There is one thread, so one program runs at a time.
class WorkerRunners final : public platform::Runners {
 public:
  explicit WorkerRunners(const Host& host);
  ~WorkerRunners() override;

  platform::Runner& runner(unsigned /*worker*/) override { return *runner_; }
  std::unique_ptr<platform::Runner> extra_runner() override;
  /// No name is used twice, so a folder's name tells one program from another.
  FilePath new_program_folder() override;
  [[nodiscard]] std::vector<Note> caveats(std::string_view language) const override;

 private:
  Host host_;
  /// The folder whose files the page got last, and still has.
  std::string last_program_;
  std::unique_ptr<platform::Runner> runner_;
};

}  // namespace puli::browser
