#include "languages/crash.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "languages/messages.hpp"

namespace puli::languages {
namespace {

using LineViews = std::vector<std::string_view>;

/// The lines of `report` that say what went wrong: the exception, and about two frames.
LineViews telling_lines(const ErrorFormat& format, LineViews report) {
  constexpr std::size_t kKept = 5;
  std::erase_if(report, [&](std::string_view line) {
    return line.find_first_not_of(" ^~") == std::string_view::npos ||
           contains_any(line, format.foreign_lines);
  });
  const auto surplus = static_cast<std::ptrdiff_t>(report.size() - std::min(report.size(), kKept));
  if (!format.ends_with_crash) return {report.begin(), report.end() - surplus};
  // A line of source means nothing without the place that stood above it.
  const bool cuts_a_frame = surplus > 0 && report[surplus].starts_with("    ");
  return {report.begin() + surplus + (cuts_a_frame ? 1 : 0), report.end()};
}

/// A crash deep in a library has none of the user's lines among its nearest frames. This adds the
/// innermost one that is in `file`.
void add_own_frame(const ErrorFormat& format, const LineViews& report, const std::string& file,
                   LineViews& lines) {
  const auto is_own = [&](std::string_view line) { return contains(line, file); };
  if (file.empty() || std::ranges::any_of(lines, is_own)) return;
  if (format.ends_with_crash) {
    const auto own = std::find_if(report.rbegin(), report.rend(), is_own);
    if (own != report.rend()) lines.insert(lines.begin(), *own);
  } else if (const auto own = std::ranges::find_if(report, is_own); own != report.end()) {
    lines.push_back(*own);
  }
}

Crash read_in_format(const ErrorFormat& format, const Executable& program,
                     std::string_view errors) {
  Crash crash{.prints = std::string(errors),
              .is_out_of_memory = contains_any(errors, format.out_of_memory)};
  if (format.starts_report == nullptr) return crash;
  const LineViews all = lines_of(errors);
  const auto start = std::ranges::find_if(all, format.starts_report);
  if (start == all.end()) return crash;
  crash.prints.resize(start->data() - errors.data());
  LineViews lines = telling_lines(format, {start, all.end()});
  const auto names_exception = [](std::string_view line) {
    const std::string_view word = exception_in(line);
    return !is_space(line.front()) && !word.empty() &&
           (line.starts_with(word) || !contains(line.substr(0, line.find(word)), "("));
  };
  if (const auto line = std::find_if(lines.rbegin(), lines.rend(), names_exception);
      line != lines.rend()) {
    crash.exception = exception_in(*line);
    crash.message = program.in_users_terms(line->substr(line->find(crash.exception), 400));
    lines.erase(std::next(line).base());
  }
  add_own_frame(format, {start, all.end()}, program.main_file.filename().string(), lines);
  crash.frames = replace_all(program.in_users_terms(join(lines, "\n")), "\t", "  ");
  crash.has_filled_stack = !format.full_stack.empty() && contains(crash.message, format.full_stack);
  for (const Hint& hint : format.hints) {
    if (!contains(errors.substr(crash.prints.size()), hint.sign)) continue;
    crash.advice = (*hint.advice)();
    crash.lacks_module = hint.advice == &msg::module_not_found;
  }
  return crash;
}

}  // namespace

std::string_view exception_in(std::string_view line) {
  for (std::string_view word : words_of(line)) {
    if (word.ends_with(':')) word.remove_suffix(1);
    if (word != "Exception" && (word.ends_with("Error") || word.ends_with("Exception")) &&
        is_letter(word.front()))
      return word;
  }
  return {};
}

Crash read_crash(const Executable& program, std::string_view errors) {
  if (program.language != nullptr) return read_in_format(program.language->errors, program, errors);
  // The report that starts first is the real one; a later match is a line of it.
  Crash best{.prints = std::string(errors)};
  bool is_out_of_memory = false;
  for (const Language& language : all_languages()) {
    Crash crash = read_in_format(language.errors, program, errors);
    is_out_of_memory |= crash.is_out_of_memory;
    if (crash.prints.size() < best.prints.size()) best = std::move(crash);
  }
  best.is_out_of_memory = is_out_of_memory;
  return best;
}

}  // namespace puli::languages
