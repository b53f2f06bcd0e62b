// One task's surroundings: its order as a value, its workshop, and its way to the page.
#pragma once

#include "app/app.hpp"
#include "languages/process_builder.hpp"
#include "workbench/tasks.hpp"

namespace puli::workbench {

/// No name in an order becomes part of a path. A problem must be one of those that are listed, a
/// language one of puli's, and the texts stay in memory.
class Session : private judge::Listener {
 public:
  Session(const Json& asked, const Machine& machine, Send send, const StopToken& stop);

  /// Throws BadInput.
  [[nodiscard]] app::Order order() const;

  void tell(const Json& news) const;
  /// With the document's title and its sections as HTML.
  void tell(const document::Document& document, Json news) const;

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
