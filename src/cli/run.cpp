// `puli run`: one run of a solution on one input.
#include "cli/judging.hpp"
#include "cli/judging_messages.hpp"
#include "cli/page_file.hpp"
#include "cli/piped_source.hpp"
#include "cli/watch.hpp"
#include "document/page.hpp"
#include "platform/terminal.hpp"
#include "report/single_run.hpp"

namespace puli::cli {
namespace {

constexpr std::size_t kLargestRunInput = std::size_t{256} << 20;

/// A source whose problem cannot be found is run all the same.
app::Order order_for_run(const Arguments& arguments) {
  try {
    return located_order(arguments);
  } catch (const problems::ProblemNotFound&) {
    if (arguments.has("SOURCE")) throw;
    return order_of(*arguments.text(problem_and_source().front().name), arguments);
  }
}

int run_on_input(const Arguments& arguments, Output& out) {
  const std::string file = arguments.text("--input").value_or("-");
  if (file == "-" && named_in(arguments).source == kPiped) throw BadInput(msg::piped_needs_input());
  const app::Order order = order_for_run(arguments);
  if (file == "-" && arguments.has("--watch")) throw BadInput(msg::watch_needs_input());
  const std::optional<std::string> page = page_file(arguments);
  if (file == "-" && is_input_typed()) print_note(msg::type_the_input());
  const std::string input = read_text(file == "-" ? "/dev/stdin" : file, kLargestRunInput);
  const judge::SingleRun run = app::run(order, input, JudgingSession(arguments).workshop);
  out << (arguments.has("--json") ? report::as_json(run)
                                  : report::as_text(run, painter_for_standard_output()));
  if (page) write_page(*page, document::render_page(report::as_document(run)));
  return run.outcome.is_accepted() ? kDone : kNotRight;
}

}  // namespace

Command run_command() {
  std::vector<Parameter> parameters = problem_and_source();
  parameters.push_back({"--input", "FILE", msg::option_input, Parameter::Kind::file});
  parameters = with_judging_options(std::move(parameters));
  std::erase_if(parameters, [](const Parameter& one) {
    return is_listed("--samples --first --count --size --seed --save --diagnostics", one.name);
  });
  return {"run", msg::command_run, "puli run 42885 mine.py --input case.txt", std::move(parameters),
          watched<run_on_input>};
}

}  // namespace puli::cli
