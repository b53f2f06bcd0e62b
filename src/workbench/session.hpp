// One task's surroundings: its order as a value, its workshop, and its way to the page.
#pragma once

#include "app/app.hpp"
#include "languages/process_builder.hpp"
#include "workbench/tasks.hpp"

namespace puli::workbench {

class Session : private judge::Listener {
 public:
  Session(const Json& asked, const Machine& machine, Send send, const StopToken& stop);

  /// Throws BadInput.
  [[nodiscard]] app::Order order() const;

  void tell(const Json& news) const;

  const Json& asked;
  const Machine& machine;

 private:
  void progress(const std::string& text) override;
  void failure(const judge::TestResult& result) override;
  void stalled(const judge::TestResult& result) override;

  Send send_;
  std::unique_ptr<platform::Runners> runners_;
  languages::ProcessBuilder builder_;

 public:
  const app::Workshop workshop;
};

}  // namespace puli::workbench
