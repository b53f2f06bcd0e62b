// domino as one table.
#include "embedded.hpp"
#include "solvers/domino/explain.hpp"
#include "solvers/domino/explain_messages.hpp"
#include "solvers/domino/judging.hpp"
#include "solvers/domino/messages.hpp"
#include "solvers/domino/methods.hpp"
#include "solvers/domino/text.hpp"
#include "solvers/kit/erase.hpp"

namespace puli::domino {

const Solver& problem() {
  static const Erased erased(Definition<Board, Path>{
      .about = {.name = "domino",
                .alias = "5213",
                .title = msg::title,
                .rules = msg::rules,
                .input = msg::input,
                .output = msg::output,
                .bounds = msg::bounds,
                .limits = msg::limits,
                .size = msg::size,
                .seconds = 1,
                .megabytes = 256,
                .function = {},
                .output_validator = embedded::output_validator_cpp,
                .has_fixed_ends = true,
                .input_validator = embedded::input_validator_py,
                .model_solution = embedded::solution_py},
      .read = read,
      .write = write,
      .in_contest = in_contest,
      .methods = {{{"bfs", msg::method_bfs, &msg::bfs_guide}, solve_bfs},
                  {{"relax", msg::method_relax, &msg::relax_guide}, solve_relax},
                  {{"zero-one", msg::method_zero_one, &msg::zero_one_guide}, solve_zero_one}},
      .print = print,
      .print_json = print_json,
      .summary = summary,
      .check = check,
      .explain = explain,
      .shapes = shapes(),
      .plan = test_plan(),
      .size = size,
      .smaller = smaller,
      .mistakes = mistakes(),
  });
  return erased;
}

}  // namespace puli::domino
