#include "base/display.hpp"
#include "base/terminal.hpp"
#include "cli/messages.hpp"
#include "cli/searching.hpp"
#include "problems/registry.hpp"

namespace puli::cli {
namespace {

void describe(const Problem& problem, Output& out) {
  const Painter paint = Painter::for_standard_output();
  const About& about = problem.about;
  const auto field = [&](const Message& label, const std::string& text) {
    out << hanging(pad_right(label(), 10), text);
  };
  const auto entry = [&](std::string_view name, const std::string& text) {
    out << hanging(pad_right("  " + std::string(name), 16), text);
  };

  out << paint(Style::bold, formatted("{0} ({1}): {2}", about.name, about.alias, about.title()))
      << "\n\n"
      << hanging("", about.rules()) << '\n';
  field(msg::label_input, about.input());
  field(msg::label_output, about.output());
  field(msg::label_contest,
        msg::contest_bounds(about.bounds(), shortest(about.seconds), grouped(about.megabytes)));
  field(msg::label_limits, about.limits());
  if (!about.function.name.empty())
    field(msg::label_judge, msg::function_style(about.function.name));

  out << '\n' << paint(Style::bold, msg::heading_methods()) << '\n';
  for (const MethodInfo& method : problem.methods) entry(method.name, method.summary());
  out << '\n' << paint(Style::bold, msg::heading_shapes(about.size())) << '\n';
  for (const ShapeInfo& shape : problem.shapes)
    entry(shape.name, formatted("{0} ({1}-{2})", shape.summary(), shape.min_size, shape.max_size));
}

int list(const Arguments& arguments, Output& out) {
  if (arguments.has("PROBLEM")) {
    describe(problem_named(*arguments.text("PROBLEM")), out);
    return kDone;
  }
  for (const Problem* problem : all_problems()) {
    out << pad_right(problem->about.name, 11) << ' ' << pad_right(problem->about.alias, 6) << ' '
        << problem->about.title() << '\n';
  }
  return kDone;
}

}  // namespace

Command list_command() {
  Parameter problem = problem_parameter();
  problem.required = false;
  return {"list", msg::command_list, "puli list domino", {problem}, list};
}

}  // namespace puli::cli
