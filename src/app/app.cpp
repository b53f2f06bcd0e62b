#include "app/app.hpp"

#include "app/last_counterexample.hpp"
#include "app/solution.hpp"
#include "base/stopwatch.hpp"
#include "base/tidy.hpp"
#include "diagnose/diagnose.hpp"
#include "judge/test_maker.hpp"
#include "languages/arguments.hpp"
#include "problems/prepare.hpp"

namespace puli::app {

problems::Problem load(const Order& order, const Workshop& workshop) {
  problems::Problem problem = problems::load_problem(
      order.request, {.given_only = order.tests.given_only,
                      .sample_inputs = problems::generated_samples(order.request, workshop)});
  if (!order.title.empty()) problem.name = order.title;
  return problem;
}

namespace {

diagnose::Subject subject_of(const languages::BuiltProgram& built, const Order& order) {
  return {*built.program, built.language != nullptr ? &built.language->diagnostics : nullptr,
          order.judging};
}

Traced run_typed(const Order& order, std::string_view input, bool with_trace,
                 const Workshop& workshop) {
  const judge::ContextScope scope(workshop.context);
  const std::string typed = with_plain_blanks(std::string(input));
  problems::Problem problem =
      problems::load_problem(order.request, {.is_single_run = true, .sample_inputs = {typed}});
  // A test without an answer has the reference built.
  const auto no_test = [](const judge::Draw&, const Worker&) {
    return judge::Test{.is_users_own = true};
  };
  problem.tests.emplace_back(judge::TestSet{.make = no_test});
  const judge::PreparedProblem prepared =
      problems::prepare(problem, {.given_only = true}, workshop);
  try {
    const languages::BuiltProgram built = build_solution(order.request.solution, problem, workshop);
    Traced traced{judge::run_once(prepared, *built.program,
                                  built.program->facts.is_function && problem.has_values()
                                      ? languages::as_arguments(typed, problem.harness.function)
                                      : judge::with_plain_line_ends(typed),
                                  order.judging.limits, workshop.context)};
    if (with_trace)
      traced.steps =
          diagnose::trace_run(prepared, subject_of(built, order), traced.run, workshop.context);
    return traced;
  } catch (const judge::CompileError& error) {
    return {{{{.input = judge::with_plain_line_ends(typed)}, judge::outcome_of(error)}}};
  }
}

}  // namespace

Judged judge(const Order& order, const Workshop& workshop, Recall recall) {
  const judge::ContextScope scope(workshop.context);
  problems::Problem problem = load(order, workshop);
  const judge::PreparedProblem prepared = problems::prepare(problem, order.tests, workshop);
  judge::Report report =
      report_on(order.request.solution, problem, prepared, workshop,
                [&](const languages::BuiltProgram& built) {
                  return judge_again(order, prepared, *built.program, recall, workshop);
                });
  return {std::move(report), std::nullopt, std::move(problem)};
}

Judged why(const Order& order, double seconds, const Workshop& workshop) {
  const judge::ContextScope scope(workshop.context);
  const Stopwatch clock;
  problems::Problem problem = load(order, workshop);
  const judge::PreparedProblem prepared = problems::prepare(problem, order.tests, workshop);
  diagnose::Diagnosis diagnosis;
  judge::Report report = report_on(order.request.solution, problem, prepared, workshop,
                                   [&](const languages::BuiltProgram& built) {
                                     diagnose::Explained explained = diagnose::judge_and_diagnose(
                                         prepared, subject_of(built, order),
                                         seconds - clock.seconds(), workshop.context);
                                     diagnosis = std::move(explained.diagnosis);
                                     return std::move(explained.report);
                                   });
  return {std::move(report), std::move(diagnosis), std::move(problem)};
}

diagnose::Diagnosis why_after(const judge::Report& report, const Order& order, double seconds,
                              const Workshop& workshop) {
  const judge::ContextScope scope(workshop.context);
  problems::Problem problem = load(order, workshop);
  const judge::PreparedProblem prepared = problems::prepare(problem, order.tests, workshop);
  const languages::BuiltProgram built = build_solution(order.request.solution, problem, workshop);
  return diagnose::diagnose(prepared, subject_of(built, order), report, seconds, workshop.context);
}

judge::SingleRun run(const Order& order, std::string_view input, const Workshop& workshop) {
  return run_typed(order, input, false, workshop).run;
}

Traced trace(const Order& order, std::string_view input, const Workshop& workshop) {
  return run_typed(order, input, true, workshop);
}

}  // namespace puli::app
