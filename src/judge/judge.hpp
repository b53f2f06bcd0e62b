// Judges one solution against a prepared problem, from building it to the report.
#pragma once

#include <optional>
#include <string>

#include "judge/prepare.hpp"
#include "judge/report.hpp"
#include "judge/test_runner.hpp"

namespace puli::judge {

struct Submission {
  /// Its path may be empty where there is a command.
  languages::Source source;
  /// Run in place of a build.
  std::optional<std::string> command = std::nullopt;
  ExactLimits limits = {};
  bool stops_at_first_failure = false;
};

/// `source` with what the problem adds to it, as it is built.
languages::Source source_for(const Problem& problem, languages::Source source);

/// Throws as languages::build does.
languages::Program build_submission(const Problem& problem, const Submission& submission,
                                    const Context& context);

/// Throws CannotFinish where it cannot tell the verdict, BadInput for a source that cannot be read,
/// and process::Stopped if the context is stopped before any failure is found.
Report judge(const PreparedProblem& prepared, Submission submission, const Context& context);

}  // namespace puli::judge
