// One of a problem's own programs: built when the problem is prepared, and run under generous
// limits.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "judge/problem.hpp"

namespace puli::sources {

class HelperProgram : public std::enable_shared_from_this<HelperProgram> {
 public:
  /// A solution gets the problem's whole harness, and a tool only its constants.
  enum class Role { solution, tool };

  static std::shared_ptr<HelperProgram> make(languages::Source source, Role role);

  /// Safe to print.
  [[nodiscard]] std::string name() const;
  /// Builds it, and throws ProblemFault if it does not compile. The rest may be called after that.
  judge::BuildPart builder();

  [[nodiscard]] const languages::Program& program() const { return program_; }
  [[nodiscard]] judge::Limits usual_limits() const { return limits_; }
  [[nodiscard]] bool has_fast_path() const { return !program_.fast_command.empty(); }
  /// Under `limits`, or else the usual ones.
  languages::RunResult run(languages::Invocation invocation, std::optional<judge::Limits> limits,
                           process::Runner& runner) const;
  [[nodiscard]] judge::Outcome outcome_of(languages::RunResult result,
                                          std::optional<judge::Limits> limits = std::nullopt) const;

 private:
  void build(const judge::Problem& problem, languages::Toolchains& toolchains,
             process::Runner& runner);

  languages::Source source_;
  Role role_ = Role::tool;
  languages::Program program_;
  judge::Limits limits_;
};

/// The first line of a program's message that says something, safe to print.
std::string gist_of(std::string_view text);

}  // namespace puli::sources
