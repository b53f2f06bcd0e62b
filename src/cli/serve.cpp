// `puli serve`, the workbench in a browser.

#include "cli/judging.hpp"
#include "cli/judging_messages.hpp"
#include "platform/interrupt.hpp"
#include "platform/linux/child.hpp"
#include "platform/linux/runner_pool.hpp"
#include "platform/parallel.hpp"
#include "platform/terminal.hpp"
#include "platform/user_paths.hpp"
#include "serve/workbench.hpp"

namespace puli::cli {
namespace {

/// The first two are for WSL.
bool open_in_browser(const std::string& address) {
  for (const char* name : {"wslview", "explorer.exe", "xdg-open"}) {
    const std::vector<FilePath> found = platform::find_on_path(name);
    if (!found.empty()) return platform::start_detached({found.front(), address});
  }
  return false;
}

int serve_workbench(const Arguments& arguments, Output& out) {
  const unsigned threads = threads_of(arguments);
  const platform::Confinement confinement = confinement_of(arguments);
  const workbench::Machine machine{
      .new_runners = [=] { return std::make_unique<platform::RunnerPool>(threads, confinement); },
      .threads = {threads, parallel_for},
      .cache_folder = platform::cache_folder(),
      .problem_folders = problem_folders(arguments)};
  // Confinement that cannot be set up is told now, and not at the first click.
  {
    const JudgingSession trial(arguments);
  }
  serve::Workbench workbench(machine, arguments.whole("--port", 0, 65535));
  out << workbench.address() << '\n';
  out.flush();
  if (!arguments.has("--no-open") && !open_in_browser(workbench.ticket_address()))
    print_note(msg::open_it_yourself());
  print_note(msg::serving());
  workbench.run(interrupt_token());
  // Ctrl-C is the way to close it, and gets no complaint.
  const int signal = take_interrupt();
  return signal == 0 ? kDone : 128 + signal;
}

}  // namespace

Command serve_command() {
  return {"serve", msg::command_serve, "puli serve",
          with_confinement_options(
              {{"--port", "N", msg::option_port},
               {"--no-open", "", msg::option_no_open},
               {"--problems", "DIR", msg::option_problems, Parameter::Kind::folder},
               {"--threads", "N", msg::option_threads}}),
          serve_workbench};
}

}  // namespace puli::cli
