// What puli does, as calls from values to values. A front end turns its input into an order, and a
// result into its output; all between is here. Each call throws BadInput for an order that makes no
// sense, CannotFinish where it cannot tell, and Stopped if it is stopped before it has anything.
#pragma once

#include <optional>
#include <string_view>

#include "diagnose/diagnosis.hpp"
#include "judge/judge.hpp"
#include "judge/single_run.hpp"
#include "problems/request.hpp"

namespace puli::app {

using problems::Workshop;

struct Order {
  problems::Request request = {};
  judge::TestOptions tests = {};
  judge::JudgeOptions judging = {};
  /// What the report calls the problem, where not by its own name.
  std::string title = {};
};

struct Judged {
  judge::Report report;
  /// From `why`; empty where there is no counterexample.
  std::optional<diagnose::Diagnosis> diagnosis = std::nullopt;
  /// As it was prepared, for `save_tests`.
  problems::Problem problem = {};
};

/// The order's problem, not yet prepared.
problems::Problem load(const Order& order, const Workshop& workshop);

/// The last counterexample of each source on each problem is kept in the cache, and run first.
enum class Recall { then_judge, and_stop_if_it_fails };

Judged judge(const Order& order, const Workshop& workshop, Recall recall = Recall::then_judge);

/// Judges, and then looks for the cause, in about `seconds` together.
Judged why(const Order& order, double seconds, const Workshop& workshop);

/// Looks for the cause of the counterexample in `report`, which `judge` gave for this very order.
diagnose::Diagnosis why_after(const judge::Report& report, const Order& order, double seconds,
                              const Workshop& workshop);

/// One run on `input`, as a person typed or pasted it.
judge::SingleRun run(const Order& order, std::string_view input, const Workshop& workshop);

struct Traced {
  judge::SingleRun run;
  /// Its lines and its trace, which is empty where the language or the input's size allows none.
  diagnose::Diagnosis steps = {};
};

/// `run`, and the same once more, line by line.
Traced trace(const Order& order, std::string_view input, const Workshop& workshop);

}  // namespace puli::app
