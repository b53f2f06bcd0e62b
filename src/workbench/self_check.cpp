#include "workbench/self_check.hpp"

#include <nlohmann/json.hpp>

#include "app/self_check.hpp"
#include "workbench/messages.hpp"

namespace puli::workbench {

void send_self_check(Session& session) {
  const app::Order order = session.order();
  const problems::OwnParts& own = order.request.own;
  if (std::holds_alternative<problems::LooseRef>(order.request.problem.ref) && own.tests.empty() &&
      (own.references.empty() || own.format.empty()))
    throw BadInput(msg::needs_a_sample());
  const app::SelfCheck file = app::self_check(order, session.workshop);
  session.tell({{"file", {{"name", file.name}, {"text", file.text}}}});
}

}  // namespace puli::workbench
