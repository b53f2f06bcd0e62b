// What the page can ask for, of a server or of the core in a browser. Each task takes the way that
// the command line takes, and tells the page what happens in lines of JSON. web/backend.js has
// the orders and the news.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "base/json.hpp"
#include "judge/context.hpp"
#include "platform/runner.hpp"
#include "workbench/last_judging.hpp"

namespace puli::workbench {

/// Where tasks are carried out.
struct Machine {
  /// Called once for each task.
  std::function<std::unique_ptr<platform::Runners>()> new_runners;
  judge::Threads threads = {};
  /// Empty for no cache.
  FilePath cache_folder = {};
  std::vector<FilePath> problem_folders = {};
  /// It lasts from task to task.
  std::shared_ptr<LastJudging> last_judging = std::make_shared<LastJudging>();
};

/// Sends one line of JSON. Any thread may call it.
using Send = std::function<void(const std::string& line)>;

class Session;
using Task = void (*)(Session&);

/// Null for an unknown name.
Task task_named(std::string_view name);

/// The language in which the page wants its answer.
Locale locale_of(const Json& order);

/// Whatever goes wrong becomes a line with the key "error". The last line has "isOver".
void perform(Task task, const Json& order, const Machine& machine, const Send& send,
             const StopToken& stop);

/// What the page needs before its first task, and is the same on every machine.
Json start_data();

}  // namespace puli::workbench
