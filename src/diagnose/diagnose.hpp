// From a failure to its line and cause, by running the program and changed copies of it.
#pragma once

#include "diagnose/diagnosis.hpp"
#include "judge/judge.hpp"
#include "languages/diagnostics.hpp"

namespace puli::diagnose {

struct Subject {
  const judge::Program& program;
  /// Null where puli cannot read the source.
  const languages::Diagnostics* language = nullptr;
  judge::JudgeOptions options = {};
};

struct Explained {
  judge::Report report;
  /// Empty for a program that passed.
  Diagnosis diagnosis;
};

/// Judges, and then looks for the cause, in about `seconds` together. Once a failure is known,
/// neither the time nor the context's stop token throws: what was found until then is returned.
Explained judge_and_diagnose(const judge::PreparedProblem& prepared, const Subject& subject,
                             double seconds, const judge::Context& context);

/// The second half of that, for a `report` with a counterexample that this subject got earlier.
Diagnosis diagnose(const judge::PreparedProblem& prepared, const Subject& subject,
                   const judge::Report& report, double seconds, const judge::Context& context);

inline bool can_trace(const languages::Diagnostics& language) {
  return !language.grammar.empty() && language.probe_prefix.empty();
}

/// Only the source's `lines`, and the `trace` of one run, if the language has one.
Diagnosis trace_run(const judge::PreparedProblem& prepared, const Subject& subject,
                    const judge::TestResult& run, const judge::Context& context);

}  // namespace puli::diagnose
