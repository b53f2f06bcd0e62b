#include "workbench/self_check.hpp"

#include <nlohmann/json.hpp>

#include "app/self_check.hpp"
#include "workbench/messages.hpp"
#include "workbench/order.hpp"

namespace puli::workbench {

void send_self_check(Session& session) {
  const app::Order order = session.order();
  if (lacks_samples(order.request)) throw BadInput(msg::needs_a_sample());
  const app::SelfCheck file = app::self_check(order, session.workshop);
  session.tell({{"file", {{"name", file.name}, {"text", file.text}}}});
}

}  // namespace puli::workbench
