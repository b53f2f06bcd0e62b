#include "report/marks.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "base/display.hpp"
#include "base/error.hpp"
#include "base/regex.hpp"
#include "base/strings.hpp"
#include "diagnose/findings.hpp"
#include "languages/outline.hpp"
#include "report/compiler_errors.hpp"
#include "report/messages.hpp"
#include "report/wording.hpp"

namespace puli::report {
namespace {

constexpr std::size_t kWidestMark = 1000;
constexpr std::size_t kWidestValue = 200;

/// Empty for a source that cannot be read, which is then marked at its first line.
languages::Outline outline_if_readable(const languages::Source& source) {
  try {
    languages::Outline outline = languages::outline_of(source);
    // Compilers and editors count a CR alone as a line end too.
    const std::string text = replace_all(outline.text, "\r\n", "\n");
    if (!contains(text, "\r")) return outline;
    return languages::outline_of(replace_all(text, "\r", "\n"), source.likely_language());
  } catch (const Error&) {
    return {};
  }
}

/// Where the program starts. Without the problem's word for it, that is `solution`, or else a
/// function that the source does not call itself.
std::string entry_of(const languages::Outline& outline, const languages::Signature& wanted) {
  std::string name = languages::as_defined_in(outline, wanted).name;
  if (std::ranges::count(outline.functions, name, &languages::Outline::Function::name) > 0)
    return name;
  if (!outline.solutions().empty()) return "solution";
  if (outline.reads_input) return "main";
  if (outline.functions.empty()) return mentions(outline.code, "solution") ? "solution" : "main";
  const auto likelihood = [&](const languages::Outline::Function& one) {
    const bool is_constructor =
        is_listed("__init__ constructor", one.name) || outline.has_class(one.name);
    const std::size_t first = outline.code.find(one.name + '(');
    return std::tuple(one.name == "solution", !is_constructor, one.name != "main",
                      first == outline.code.rfind(one.name + '('));
  };
  // A generated source can have very many, and its first ones are as good as any.
  const auto end = outline.functions.begin() + std::min(std::ssize(outline.functions), 100L);
  return std::ranges::max_element(outline.functions.begin(), end, {}, likelihood)->name;
}

/// By its looks, since not every language has a syntax tree here: the name follows a type or a
/// keyword, or is given a function, or starts a method.
int line_of_definition(const languages::Outline& outline, const std::string& name) {
  const Regex definition(formatted(
      R"((?:\b(?!(?:return|new|else|in|and|or|not|if|await)\b)\w+[\]\[>*& ]*[\]>*& ]\s*{0}\s*\()"
      R"(|\b{0}\s*=\s*(?:function|lambda|async|\(|\w+\s*=>)|^\s*{0}\s*\(.*\)\s*[\x7b]))",
      "\\Q" + name + "\\E"));
  // A comment's line ends are blanks in the code, so the lines are those of the text.
  std::string_view text = outline.text;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t start = outline.text.size() - text.size();
    const std::string line = outline.code.substr(start, take_line(text).size());
    if (contains(line, name) && definition.find(visible(replace_all(line, "\t", " "))))
      return number;
  }
  return 1;
}

/// "Input: [1]; Expected: 2; Got: 3".
Words example_parts(const Example& example) {
  Words parts;
  if (!example.introduction.empty()) parts.push_back(example.introduction);
  for (const LabelledText& one : example.texts) {
    parts.push_back(
        one.label + ": " +
        (trim(one.text).empty() ? msg::nothing() : on_one_line(one.text, kWidestValue)));
  }
  return parts;
}

/// A runtime's report without its frames: the first line, and the next where that one leads to it.
std::string what_crashed(std::string_view detail) {
  std::string text(trim(take_line(detail)));
  if (text.ends_with(':')) text += ' ' + std::string(take_line(detail));
  return on_one_line(text, kWidestValue);
}

class Marker {
 public:
  explicit Marker(const languages::Source& source)
      : language_(source.likely_language()), name_(visible(source.path.filename().string())) {
    const languages::Outline outline = outline_if_readable(source);
    last_line_ = std::max<int>(1, std::ssize(lines_of(outline.text)));
    first_line_ = line_of_definition(outline, entry_of(outline, source.harness.function));
  }

  std::vector<Mark> marks;

  /// `line` is 0 for the whole program. `text` may have several lines.
  void add(Severity severity, std::string_view text, int line = 0) {
    std::string joined;
    for (const std::string_view one : lines_of(text.substr(0, 8 * kWidestMark))) {
      if (trim(one).empty()) continue;
      if (!joined.empty()) joined += joined.ends_with('.') || joined.ends_with(':') ? " " : " | ";
      joined += visible(trim(one));
    }
    // An unclosed bracket is found past the end, or in the code that puli adds there.
    marks.push_back({line > 0 ? std::min(line, last_line_) : first_line_, severity,
                     clipped(joined, kWidestMark), line > 0});
  }

  void add_failure(const judge::Failure& failure, const judge::Report& report) {
    const judge::Outcome& outcome = failure.outcome;
    if (outcome.verdict == judge::Verdict::compile_error) {
      for (const auto& [line, text] : errors_in(outcome.detail, name_))
        add(Severity::error, text, line);
      return;
    }
    const FailureWording wording = wording_of(failure, report);
    Words parts = example_parts(wording.examples.front());
    // Values say more of a wrong answer than its reason does.
    parts.insert(outcome.verdict == judge::Verdict::wrong_answer ? parts.end() : parts.begin(),
                 outcome.reason);
    // Without an exception's name, the reason is only an exit code or a signal.
    if (to_integer(outcome.kind) && !outcome.detail.empty())
      parts.insert(parts.begin() + 1, what_crashed(outcome.detail));
    for (const Field& field : wording.fields) {
      if (field.label == msg::label_mistake() || field.label == msg::label_trap() ||
          field.label == msg::label_guess())
        parts.push_back(field.label + ": " + field.text);
    }
    add(Severity::error, wording.title + ": " + join(parts, " | "), line_of_crash(outcome));
  }

  void add_diagnosis(const diagnose::Diagnosis& diagnosis) {
    for (const diagnose::Suspect& suspect : diagnosis.suspects)
      add(Severity::warning, suspect.reason, suspect.line);
    for (const auto& [line, before, after] : diagnosis.fix) {
      Words statements;
      for (const std::string_view one : lines_of(after)) statements.emplace_back(trim(one));
      add(Severity::note,
          msg::label_fix() + ": " +
              (trim(after).empty() ? msg::remove_the_line() : join(statements, " / ")),
          line);
    }
    if (diagnosis.growth) add(Severity::note, diagnosis.growth->sentence);
    for (const std::string& sentence : diagnosis.pattern) add(Severity::note, sentence);
    for (const std::string& remark : diagnosis.remarks) add(Severity::note, remark);
  }

 private:
  /// The innermost frame that is the source's, or 0.
  [[nodiscard]] int line_of_crash(const judge::Outcome& outcome) const {
    std::vector<int> lines = diagnose::lines_named_in(outcome.detail, name_);
    std::erase_if(lines, [&](int line) { return line > last_line_; });
    if (lines.empty()) return 0;
    // A full stack ends anywhere, and its outer frames are the call that recurses.
    const bool is_last =
        outcome.has_filled_stack ||
        (language_ != nullptr && language_->diagnostics.lists_innermost_frame_last);
    return is_last ? lines.back() : lines.front();
  }

  const languages::Language* language_;
  std::string name_;
  int first_line_ = 1;
  int last_line_ = 1;
};

}  // namespace

std::string_view severity_name(Severity severity) {
  constexpr std::array kNames{"error", "warning", "note"};
  return kNames.at(static_cast<std::size_t>(severity));
}

std::vector<Mark> marks_of(const judge::Report& report, const diagnose::Diagnosis* diagnosis,
                           const languages::Source& source) {
  Marker marker(source);
  for (const judge::Failure& failure : report.failures) marker.add_failure(failure, report);
  if (report.failures.empty()) {
    const std::string title = title_of(report) + ": ";
    if (report.dispute) {
      marker.add(Severity::warning, title + doubt_about(report.dispute->test, report) + '\n' +
                                        dispute_text(*report.dispute));
    } else if (!report.verdict()) {
      marker.add(Severity::warning, title + report.no_verdict);
    } else if (report.rests_on_examples || report.rests_on_peers) {
      marker.add(Severity::warning, title + headline(report));
    }
    for (const std::string& sentence : left_out_of(report))
      marker.add(Severity::note, msg::label_left_out() + ": " + sentence);
  }
  if (diagnosis != nullptr) marker.add_diagnosis(*diagnosis);
  return std::move(marker.marks);
}

std::vector<Mark> marks_of(const judge::SingleRun& run, const languages::Source& source) {
  Marker marker(source);
  if (!run.outcome.is_accepted()) marker.add_failure(judge::Failure{run}, {});
  return std::move(marker.marks);
}

Mark mark_of(Severity severity, std::string_view text, const languages::Source& source) {
  Marker marker(source);
  marker.add(severity, text);
  return std::move(marker.marks.front());
}

std::string as_diagnostics(const std::vector<Mark>& marks, std::string_view file) {
  std::string lines;
  for (const Mark& mark : marks) {
    lines += formatted("{0}:{1}: {2}: {3}\n", visible(file), mark.line,
                       severity_name(mark.severity), mark.text);
  }
  return lines;
}

}  // namespace puli::report
