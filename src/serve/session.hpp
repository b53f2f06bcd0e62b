// One task's surroundings: its order as a request, its runners, and its way to the page.
#pragma once

#include "base/scratch_folder.hpp"
#include "judge/judge.hpp"
#include "serve/tasks.hpp"
#include "sources/request.hpp"

namespace puli::serve {

/// No name in an order becomes part of a path. A problem must be one of those that are listed, a
/// language one of puli's, and the texts are stored under fixed names in a scratch folder.
class Session : private judge::Listener {
 public:
  Session(const Json& order, const Settings& settings, Send send, const std::stop_token& stop);

  /// Throws BadInput.
  [[nodiscard]] sources::Request request() const;
  [[nodiscard]] judge::Submission submission(const sources::Request& request) const;

  void tell(const Json& news) const;
  /// With the story's title and its sections as HTML.
  void tell(const story::Story& story, Json news) const;
  /// Without the scratch folder's path, which means nothing to the user.
  [[nodiscard]] std::string in_users_terms(std::string_view text) const;

  const Json& order;
  const Settings& settings;

 private:
  void progress(const std::string& text) override;
  void failure(const judge::TestResult& result) override;

  /// `program` has "code" and "language".
  [[nodiscard]] FilePath store_program(std::string_view stem, const Json& program) const;
  void store_own_problem(const Json& own, sources::Request& request) const;

  Send send_;
  ScratchFolder folder_;
  process::RunnerPool runners_;
  languages::Toolchains toolchains_;

 public:
  const judge::Context context;
};

}  // namespace puli::serve
