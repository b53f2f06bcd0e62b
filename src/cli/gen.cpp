#include <algorithm>

#include "base/strings.hpp"
#include "cli/messages.hpp"
#include "cli/searching.hpp"
#include "problems/registry.hpp"

namespace puli::cli {
namespace {

int gen(const Arguments& arguments, Output& out) {
  constexpr int kReadableSize = 5;
  const Problem& problem = problem_named(*arguments.text("PROBLEM"));
  const std::size_t shape =
      arguments.has("--shape") ? problem.shape_named(*arguments.text("--shape")) : 0;
  const ShapeInfo& info = problem.shapes[shape];
  const int usual_size =
      info.worst_case ? info.max_size : std::clamp(kReadableSize, info.min_size, info.max_size);
  // What is no number is told the shape's range too.
  const std::int64_t size =
      arguments.has("--size") ? to_integer(*arguments.text("--size")).value_or(-1) : usual_size;
  const std::uint64_t seed = arguments.whole("--seed", 0, UINT64_MAX).value_or(1);
  out << problem.generate(shape, size, seed)->text();
  return kDone;
}

}  // namespace

Command gen_command() {
  return {"gen",
          msg::command_gen,
          "puli gen domino --shape maze --size 8 --seed 3",
          {problem_parameter(),
           {"--shape", "S", msg::option_shape, Parameter::Kind::shape},
           {"--size", "N", msg::option_size},
           {"--seed", "K", msg::option_seed}},
          gen};
}

}  // namespace puli::cli
