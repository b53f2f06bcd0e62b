#include "cli/command.hpp"

#include <charconv>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "cli/messages.hpp"

namespace puli::cli {

std::vector<std::string> Arguments::all(std::string_view name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>{};
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  return has(name) ? std::optional(values_.at(name).back()) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::whole(std::string_view name, std::uint64_t low,
                                              std::uint64_t high) const {
  if (!has(name)) return std::nullopt;
  const std::string_view typed = values_.at(name).back();
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(typed.begin(), typed.end(), value);
  if (error != std::errc() || end != typed.end() || value < low || value > high) {
    throw BadInput(msg::needs_whole_number(name, grouped(low), grouped(high), quote(typed)));
  }
  return value;
}

std::optional<double> Arguments::real(std::string_view name, double low, double high) const {
  if (!has(name)) return std::nullopt;
  const std::optional<double> value = to_real(*text(name));
  if (!value || *value < low || *value > high) {
    throw BadInput(msg::needs_number(name, shortest(low), shortest(high), quote(*text(name))));
  }
  return value;
}

std::vector<Command> all_commands() {
  return {list_command(),   solve_command(),   compare_command(), check_command(),
          gen_command(),    explain_command(), judge_command(),   stress_command(),
          why_command(),    run_command(),     serve_command(),   review_command(),
          format_command(), export_command(),  manual_command()};
}

std::vector<Parameter> common_options() {
  return {{"--lang", "en|ko", msg::option_lang},
          {"--help", "", msg::option_help},
          {"--version", "", msg::option_version}};
}

}  // namespace puli::cli
