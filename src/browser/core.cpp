// The way into the core from JavaScript: the workbench's own tasks, on the browser's workers.
#include <nlohmann/json.hpp>

#include "browser/worker_runners.hpp"
#include "workbench/tasks.hpp"

/// Carries out the task `name` on `order`, which is JSON. The task "start" tells what the page
/// needs before any other.
extern "C" void puli_perform(const char* name, const char* order, const puli::browser::Host* host) {
  using namespace puli;
  static const workbench::Machine machine = [own = *host] {
    browser::install_tools();
    return workbench::Machine{
        .new_runners = [own] { return std::make_unique<browser::WorkerRunners>(own); },
        .cache_folder = "/cache"};
  }();
  const auto send = [host](const std::string& line) { host->send(line.data(), line.size()); };
  if (std::string_view(name) == "start") return send(as_text(workbench::start_data()));
  const workbench::Task task = workbench::task_named(name);
  if (task == nullptr) return send(as_text({{"error", name}, {"isOver", true}}));
  workbench::perform(task, parse_json(order).value_or(Json::object()), machine, send,
                     StopToken([host] { return host->is_stopped() != 0; }));
}
