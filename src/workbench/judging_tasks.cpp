#include "workbench/judging_tasks.hpp"

#include <nlohmann/json.hpp>

#include "solvers/registry.hpp"
#include "workbench/messages.hpp"
#include "workbench/news.hpp"
#include "workbench/order.hpp"

namespace puli::workbench {
namespace {

app::Order order_with_code(const Session& session) {
  app::Order order = session.order();
  if (order.request.solution.language == nullptr) throw BadInput(msg::bad_request());
  return order;
}

app::Order order_to_judge(const Session& session) {
  app::Order order = order_with_code(session);
  if (lacks_samples(order.request)) throw BadInput(msg::needs_a_sample());
  return order;
}

/// All of the order on which a judging's report depends.
std::string judging_key(Json asked) {
  for (const char* key : {"job", "input"}) asked.erase(key);
  return as_text(asked);
}

judge::Report judge_and_tell(const app::Order& order, Session& session) {
  app::Judged judged = app::judge(order, session.workshop);
  session.machine.last_judging->keep(judging_key(session.asked), judged.report);
  session.tell({{"report", report_news(judged, *order.request.solution.language)}});
  return std::move(judged.report);
}

}  // namespace

void judge_code(Session& session) { judge_and_tell(order_to_judge(session), session); }

void ask_why(Session& session) {
  constexpr double kSeconds = 60;
  const app::Order order = order_to_judge(session);
  std::optional<judge::Report> report =
      session.machine.last_judging->find(judging_key(session.asked));
  if (!report) report = judge_and_tell(order, session);
  if (!report->has_counterexample()) return;
  session.tell(
      {{"diagnosis", diagnosis_news(app::why_after(*report, order, kSeconds, session.workshop))}});
}

void run_input(Session& session) {
  const app::Order order = order_with_code(session);
  const app::Traced ran{app::run(order, session.asked.value("input", ""), session.workshop)};
  session.tell({{"report", run_news(ran, *order.request.solution.language)}});
}

void trace_input(Session& session) {
  const app::Order order = order_with_code(session);
  const app::Traced traced = app::trace(order, session.asked.value("input", ""), session.workshop);
  session.tell({{"report", run_news(traced, *order.request.solution.language)}});
}

void explain_input(Session& session) {
  const problems::Request request = session.order().request;
  const Solver* solver = problems::solver_of(request.problem.ref);
  if (solver == nullptr) throw BadInput(msg::choose_a_problem());
  const Cases cases = solver->read_text(session.asked.value("input", ""), msg::the_input());
  if (cases.size() != 1 || !cases.front()->in_contest())
    throw BadInput(msg::explains_contest_inputs());
  const document::Document explanation =
      problems::load_problem(request).draw(cases.front()->text(), std::nullopt, false);
  session.tell({{"report", document_news(explanation)}});
}

}  // namespace puli::workbench
