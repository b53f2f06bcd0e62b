#include "judge/suites/comparison.hpp"

#include <algorithm>
#include <cmath>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/strings.hpp"
#include "judge/messages.hpp"

namespace puli::judge {
namespace {

bool same_but_for_line_ends(std::string_view a, std::string_view b) {
  return std::ranges::equal(trim_end(a), trim_end(b), [](char x, char y) {
    return (x == '\n' ? ' ' : x) == (y == '\n' ? ' ' : y);
  });
}

bool words_match(const Comparison& rules, std::string_view got, std::string_view wanted) {
  if (got == wanted) return true;
  const bool tolerant = rules.absolute_tolerance || rules.relative_tolerance;
  if (const std::optional<double> number = tolerant ? to_real(wanted) : std::nullopt) {
    const std::optional<double> given = to_real(got);
    const double allowed = std::max(rules.absolute_tolerance.value_or(0),
                                    rules.relative_tolerance.value_or(0) * std::abs(*number));
    return given && std::abs(*given - *number) <= allowed;
  }
  return !rules.case_sensitive && lower_case(got) == lower_case(wanted);
}

std::size_t line_of(const char* place, std::string_view text) {
  return 1 + std::count(text.data(), place, '\n');
}

}  // namespace

std::string without_trailing_blanks(std::string_view text) {
  std::string trimmed;
  for (text = trim_end(text); !text.empty();) trimmed.append(trim_end(take_line(text))) += '\n';
  if (!trimmed.empty()) trimmed.pop_back();
  return trimmed;
}

Comparison Comparison::of_kattis_flags(const std::vector<std::string>& flags) {
  Comparison rules{Layout::words, false};
  for (std::size_t i = 0; i < flags.size(); ++i) {
    const std::string& flag = flags[i];
    const bool absolute = flag == "float_tolerance" || flag == "float_absolute_tolerance";
    const bool relative = flag == "float_tolerance" || flag == "float_relative_tolerance";
    const std::optional<double> tolerance =
        (absolute || relative) && ++i < flags.size() ? to_real(flags[i]) : std::nullopt;
    if (flag == "case_sensitive") {
      rules.case_sensitive = true;
    } else if (flag == "space_change_sensitive") {
      rules.layout = Layout::exact;
    } else if (!tolerance || *tolerance < 0) {
      throw CannotFinish(msg::problem_fault(msg::bad_validator_flag(quote(flag))));
    }
    if (absolute) rules.absolute_tolerance = tolerance;
    if (relative) rules.relative_tolerance = tolerance;
  }
  return rules;
}

Check Comparison::check(std::string_view output, std::string_view answer) const {
  const char* first_odd_space = nullptr;
  for (std::string_view got = output, wanted = answer;;) {
    const char* const got_from = got.data();
    const char* const wanted_from = wanted.data();
    const std::string_view got_word = take_word(got);
    const std::string_view wanted_word = take_word(wanted);
    if (first_odd_space == nullptr && std::string_view(got_from, got_word.data()) !=
                                          std::string_view(wanted_from, wanted_word.data()))
      first_odd_space = got_from;
    if (got_word.empty() && wanted_word.empty()) break;
    if (got_word.empty())
      return Check::wrong("", trim(output).empty() ? msg::output_is_empty()
                                                   : msg::output_ends_early(quote(wanted_word)));
    if (wanted_word.empty()) return Check::wrong("", msg::extra_output(quote(got_word)));
    if (!words_match(*this, got_word, wanted_word)) {
      return Check::wrong("", msg::word_differs(line_of(got_word.data(), output),
                                                quote(wanted_word), quote(got_word)));
    }
  }
  if (first_odd_space == nullptr || layout == Layout::words) return {};
  if (layout != Layout::exact) {
    const std::string got = without_trailing_blanks(output);
    const std::string wanted = without_trailing_blanks(answer);
    if (got == wanted) return {};
    if (layout == Layout::contest &&
        (same_but_for_line_ends(got, wanted) || same_but_for_line_ends(output, answer)))
      return {};
  }
  return Check::wrong("", msg::spaces_differ(line_of(first_odd_space, output)));
}

}  // namespace puli::judge
