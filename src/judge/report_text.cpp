// The report for people: on one screen, and as a page.
#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "judge/messages.hpp"
#include "judge/report.hpp"
#include "story/page.hpp"
#include "story/terminal.hpp"

namespace puli::judge {
namespace {

using Lines = std::vector<std::string>;

constexpr std::size_t kGap = 3;
constexpr std::size_t kLabelWidth = 11;

/// The start of `text`, made safe, in at most `most` lines.
Lines excerpt(std::string_view text, std::size_t most, std::size_t width) {
  const std::size_t total = std::ranges::count(trim_end(text), '\n') + 1;
  if (trim(text).empty()) return {msg::nothing()};
  Lines lines;
  while (lines.size() < (total > most ? most - 1 : total)) {
    lines.push_back(clipped(visible(trim_end(take_line(text)).substr(0, 4 * width + 4)), width));
  }
  if (total > most) lines.push_back(msg::more_lines(grouped(total - lines.size())));
  return lines;
}

std::size_t widest(const Lines& lines) { return width_of(std::ranges::max(lines, {}, width_of)); }

/// Input, expected and got: side by side where they fit, since that takes the fewest lines.
std::string texts_of(const Attempted& attempted, const std::string& input_label, std::size_t most,
                     const Painter& paint) {
  const auto& [test, outcome] = attempted;
  std::vector<std::pair<std::string, std::string_view>> texts{{input_label, test.input},
                                                              {msg::label_expected(), test.answer}};
  if (outcome.verdict == Verdict::wrong_answer || !trim(outcome.output).empty())
    texts.emplace_back(msg::label_got(), outcome.output);
  std::vector<Lines> columns;
  std::size_t width = 0;
  std::size_t height = 0;
  for (const auto& [label, text] : texts) {
    columns.push_back(excerpt(text, most, kScreenWidth));
    columns.back().insert(columns.back().begin(), label);
    width += widest(columns.back()) + kGap;
    height = std::max(height, columns.back().size());
  }
  std::string block;
  if (width > kScreenWidth + kGap) {
    for (const auto& [label, text] : texts) {
      block += paint(Style::bold, label) + '\n' +
               join(excerpt(text, block.empty() ? most / 2 + 1 : 3, kScreenWidth), "\n") + '\n';
    }
    return block;
  }
  for (std::size_t row = 0; row < height; ++row) {
    std::string line;
    for (const Lines& column : columns)
      line += pad_right(row < column.size() ? column[row] : "", widest(column) + kGap);
    block += paint(row == 0 ? Style::bold : Style::plain, trim_end(line)) + '\n';
  }
  return block;
}

std::string field(const Message& label, const std::string& text) {
  return hanging(pad_right(label(), kLabelWidth), text);
}

/// Not wrapped, so that it can be pasted.
std::string command_field(const Message& label, const std::string& command) {
  return pad_right(label(), kLabelWidth) + command + '\n';
}

/// A text that is too long to read, in one line, to leave the room to its picture.
std::string first_words(const Message& label, std::string_view text) {
  const std::string start =
      join(excerpt(text.substr(0, kScreenWidth), kScreenWidth, kScreenWidth), " / ");
  return command_field(label, clipped(start, kScreenWidth - kLabelWidth));
}

/// The command makes the input as it was before any shrinking.
const Message& remake_label(const Failure& failure) {
  return failure.test.remake.empty() ? msg::label_unshrunk : msg::label_remake;
}

std::string headline(const Report& report) {
  std::string program = report.language.empty()
                            ? report.program
                            : formatted("{0} ({1})", report.program, report.language);
  if (report.verdict() == Verdict::compile_error) return program;
  return report.failures.empty() ? msg::passed_all(program, report.problem, grouped(report.tests))
                                 : msg::failed_some(program, report.problem, grouped(report.failed),
                                                    grouped(report.tests));
}

std::string usage_of(const Report& report) {
  return msg::usage_against_limits(fixed(report.slowest, 2), seconds_text(report.limits.seconds),
                                   fixed(report.largest, 0), shortest(report.limits.megabytes));
}

std::string origin_of(const Failure& failure) {
  return failure.test.purpose.empty() || !is_costly(failure.outcome.verdict)
             ? failure.origin
             : failure.origin + ": " + failure.test.purpose;
}

std::string input_label(const Failure& failure) {
  return failure.smallest ? msg::label_smallest_input() : msg::label_input();
}

std::optional<std::string_view> output_to_draw(const Failure& failure) {
  return failure.outcome.verdict == Verdict::wrong_answer
             ? std::optional<std::string_view>(failure.outcome.output)
             : std::nullopt;
}

/// `lines` is the most that an input or an output may take.
std::string text_of(const Failure& failure, const Suite& suite, std::size_t lines,
                    bool with_picture, const Painter& paint) {
  const Outcome& outcome = failure.outcome;
  if (outcome.verdict == Verdict::compile_error)
    return join(excerpt(outcome.detail, 18, 2 * kScreenWidth), "\n") + '\n';
  const bool is_told_by_command =
      is_costly(outcome.verdict) && !failure.test.remake.empty() && failure.test.input.size() > 200;
  const bool is_shown_whole =
      std::ranges::count(failure.test.input, '\n') <= static_cast<std::ptrdiff_t>(lines) &&
      failure.test.input.size() < 600;
  const auto picture = with_picture && outcome.verdict == Verdict::wrong_answer
                           ? suite.draw(failure.test, outcome.output, true)
                           : std::nullopt;
  const std::string drawn = picture ? story::render_terminal(*picture, paint) : "";
  std::string text;
  if (!is_shown_whole && !trim(drawn).empty()) {
    text = first_words(msg::label_input, failure.test.input) +
           first_words(msg::label_expected, failure.test.answer) +
           first_words(msg::label_got, outcome.output);
  } else if (!is_told_by_command) {
    text =
        texts_of(failure, input_label(failure), failure.unchecked ? lines / 2 + 1 : lines, paint);
  }
  if (failure.unchecked)
    text += '\n' + hanging("", msg::unchecked_note()) +
            texts_of(*failure.unchecked, msg::label_unchecked_input(), lines / 2 + 1, paint);
  if (!trim(drawn).empty()) text += '\n' + drawn;
  if (with_picture && !text.empty()) text += '\n';
  text += field(msg::label_reason, outcome.reason);
  for (const std::string& line :
       outcome.detail.empty() ? Lines{} : excerpt(outcome.detail, 4, kScreenWidth - 2))
    text += "  " + paint(Style::dim, line) + '\n';
  if (failure.mistake != nullptr) text += field(msg::label_mistake, failure.mistake->advice());
  if (failure.test.instance == nullptr || is_costly(outcome.verdict) || !is_shown_whole) {
    text += field(msg::label_origin, origin_of(failure));
    if (!failure.remake.empty()) text += command_field(remake_label(failure), failure.remake);
    if (!is_shown_whole && failure.test.remake.empty())
      text += field(msg::label_whole, msg::save_hint());
  }
  return text;
}

story::Section section_of(const Failure& failure) {
  const Outcome& outcome = failure.outcome;
  story::Section section{title_of(outcome.verdict), {story::Paragraph{outcome.reason}}};
  story::Blocks& blocks = section.blocks;
  const auto add_texts = [&](const Attempted& attempted, const std::string& label) {
    blocks.insert(blocks.end(), {story::Listing{label, attempted.test.input},
                                 story::Listing{msg::label_expected(), attempted.test.answer},
                                 story::Listing{msg::label_got(), attempted.outcome.output}});
  };
  if (failure.mistake != nullptr)
    blocks.emplace_back(story::Paragraph{msg::label_mistake() + ": " + failure.mistake->advice()});
  if (!outcome.detail.empty())
    blocks.emplace_back(story::Listing{msg::label_reason(), outcome.detail});
  if (outcome.verdict == Verdict::compile_error) return section;
  add_texts(failure, input_label(failure));
  blocks.emplace_back(story::Paragraph{msg::label_origin() + ": " + origin_of(failure)});
  if (!failure.remake.empty())
    blocks.emplace_back(story::Listing{remake_label(failure)(), failure.remake});
  if (failure.unchecked) {
    blocks.emplace_back(story::Paragraph{msg::unchecked_note()});
    add_texts(*failure.unchecked, msg::label_unchecked_input());
  }
  return section;
}

}  // namespace

std::string report_text(const Report& report, const Suite& suite, const std::string& repeat,
                        const Painter& paint) {
  const std::string title = title_of(report.verdict());
  const std::string head = hanging(title + ": ", headline(report)).substr(title.size());
  if (report.failures.empty())
    return paint(Style::green, title) + head + hanging("", usage_of(report));

  const std::size_t count = report.failures.size();
  std::string text = paint(Style::red, title) + head + '\n' +
                     text_of(report.failures.front(), suite, count == 1 ? 12 : 9, true, paint);
  for (std::size_t i = 1; i < count; ++i) {
    const Failure& failure = report.failures[i];
    const std::string also = paint(Style::red, msg::also(title_of(failure.outcome.verdict)));
    // Beyond the second there is room only for the reason.
    const bool is_brief = i > 1 && !is_costly(failure.outcome.verdict);
    text += is_brief ? hanging(msg::also(title_of(failure.outcome.verdict)) + ": ",
                               failure.outcome.reason)
                     : '\n' + also + '\n' + text_of(failure, suite, 6, false, paint);
  }
  return text + (count > 1 ? "\n" : "") + command_field(msg::label_repeat, repeat);
}

std::string report_page(const Report& report, const Suite& suite, const std::string& repeat) {
  story::Story page{title_of(report.verdict()) + ": " + headline(report), {}};
  if (report.failures.empty())
    page.sections.push_back({title_of(Verdict::accepted), {story::Paragraph{usage_of(report)}}});
  for (const Failure& failure : report.failures) {
    page.sections.push_back(section_of(failure));
    // Only the first is drawn, which keeps the page small.
    if (page.sections.size() > 1 || failure.outcome.verdict == Verdict::compile_error) continue;
    if (auto picture = suite.draw(failure.test, output_to_draw(failure), false))
      std::ranges::move(picture->sections, std::back_inserter(page.sections));
  }
  page.sections.push_back({msg::label_repeat(), {story::Listing{"", repeat}}});
  return story::render_page(page);
}

}  // namespace puli::judge
