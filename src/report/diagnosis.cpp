#include "report/diagnosis.hpp"

#include <algorithm>
#include <ranges>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "report/messages.hpp"
#include "report/wording.hpp"

namespace puli::report {
namespace {

using diagnose::Diagnosis;

std::string code_text(std::string_view line) { return visible(replace_all(line, "\t", "    ")); }

/// As a diff has them, without the indentation that they share. An added statement has the line
/// that it stands beside with it.
std::vector<std::string> edit_lines(const diagnose::LineChange& change) {
  const std::vector<std::string_view> added = lines_of(change.after);
  std::size_t indent = change.before.find_first_not_of(" \t");
  for (const std::string_view line : added)
    indent = std::min(indent, line.find_first_not_of(" \t"));
  const auto signed_line = [&](char sign, std::string_view line) {
    return formatted("{0} {1}", sign, code_text(line.substr(std::min(indent, line.size()))));
  };
  std::vector<std::string> lines;
  if (std::ranges::count(added, change.before) == 0)
    lines.push_back(signed_line('-', change.before));
  for (const std::string_view line : added) {
    if (!trim(line).empty()) lines.push_back(signed_line(line == change.before ? ' ' : '+', line));
  }
  return lines;
}

/// The fix's edit of the suspect's line, or else the edit that was tried there.
document::Listing edit_of(const diagnose::Suspect& suspect, const Diagnosis& diagnosis) {
  const auto fixed = std::ranges::find(diagnosis.fix, suspect.line, &diagnose::LineChange::line);
  if (fixed != diagnosis.fix.end()) return {msg::label_fix(), join(edit_lines(*fixed), "\n")};
  std::vector<std::string> lines;
  for (const diagnose::LineChange& change : suspect.tried)
    std::ranges::move(edit_lines(change), std::back_inserter(lines));
  return {msg::label_tried(), join(lines, "\n")};
}

std::string last_values_text(const Diagnosis& diagnosis) {
  constexpr std::size_t kMostShown = 5;
  std::vector<std::string> lines;
  for (const auto& [name, value] : diagnosis.last_values | std::views::take(kMostShown))
    lines.push_back(
        clipped(visible(formatted("{0} = {1}", name, value)), 2 * (kScreenWidth - kLabelWidth)));
  return join(lines, "\n");
}

std::vector<std::string> shared_by_failures(const Diagnosis& diagnosis) {
  std::vector<std::string> sentences = diagnosis.conditions;
  sentences.insert(sentences.end(), diagnosis.pattern.begin(), diagnosis.pattern.end());
  std::vector<std::string> layout;
  for (const std::string_view line : lines_of(diagnosis.layout))
    layout.push_back(visible(trim(line)));
  if (!layout.empty()) sentences.push_back(msg::input_is_read_as(join(layout, " / ")));
  return sentences;
}

document::Plot plot_of(const diagnose::Growth& growth) {
  document::Plot plot{msg::axis_of_size(growth.variable),
                      growth.is_memory ? msg::axis_of_memory() : msg::axis_of_time(),
                      {},
                      {growth.largest.size, growth.largest.cost},
                      growth.limit};
  for (const auto& [size, cost] : growth.measured) plot.measured.push_back({size, cost});
  return plot;
}

}  // namespace

std::string diagnosis_text(const Diagnosis& diagnosis, const Painter& paint) {
  const auto label = [](const std::string& text) { return pad_right(text + ' ', kLabelWidth); };
  std::string text;
  for (const diagnose::Suspect& suspect : diagnosis.suspects) {
    const std::string code = code_text(trim(diagnosis.lines[suspect.line - 1]));
    text +=
        paint(Style::bold, label(msg::label_line(suspect.line)) + clipped(code, 2 * kScreenWidth)) +
        '\n' + hanging(label(""), suspect.reason);
    const document::Listing edit = edit_of(suspect, diagnosis);
    std::string start = label(edit.label);
    for (const std::string_view line : lines_of(edit.text)) {
      const Style style = line.starts_with('-')   ? Style::red
                          : line.starts_with('+') ? Style::green
                                                  : Style::plain;
      text += std::exchange(start, label("")) + paint(style, line) + '\n';
    }
  }
  if (!diagnosis.last_values.empty())
    text += hanging(label(msg::label_last_values()), last_values_text(diagnosis));
  if (diagnosis.growth) text += hanging(label(msg::label_growth()), diagnosis.growth->sentence);
  if (const std::vector<std::string> shared = shared_by_failures(diagnosis); !shared.empty())
    text += hanging(label(msg::label_pattern()), join(shared, "\n"));
  if (!diagnosis.remarks.empty())
    text += hanging(label(msg::label_notes()), join(diagnosis.remarks, "\n"));
  return text;
}

std::vector<document::Section> diagnosis_sections(const Diagnosis& diagnosis, bool with_fix) {
  using document::Paragraph;
  std::vector<document::Section> sections{{msg::heading_why(), {}}};
  document::Blocks& blocks = sections.front().blocks;
  for (const diagnose::Suspect& suspect : diagnosis.suspects) {
    blocks.emplace_back(document::Listing{msg::label_line(suspect.line),
                                          code_text(trim(diagnosis.lines[suspect.line - 1]))});
    blocks.emplace_back(Paragraph{suspect.reason});
    const document::Listing edit = edit_of(suspect, diagnosis);
    if (!edit.text.empty() && (with_fix || diagnosis.fix.empty())) blocks.emplace_back(edit);
  }
  if (!diagnosis.last_values.empty())
    blocks.emplace_back(document::Listing{msg::label_last_values(), last_values_text(diagnosis)});
  for (const std::string& remark : diagnosis.remarks)
    blocks.emplace_back(Paragraph{remark, document::Tone::faint});
  if (const std::vector<std::string> shared = shared_by_failures(diagnosis); !shared.empty())
    sections.push_back({msg::heading_pattern(), {Paragraph{join(shared, "\n")}}});
  if (diagnosis.growth)
    sections.push_back(
        {msg::label_growth(), {Paragraph{diagnosis.growth->sentence}, plot_of(*diagnosis.growth)}});
  if (diagnosis.trace.empty()) return sections;
  document::Walkthrough walkthrough;
  std::ranges::transform(diagnosis.lines, std::back_inserter(walkthrough.lines), code_text);
  for (const auto& [line, caption, values] : diagnosis.trace)
    walkthrough.steps.push_back({line, caption, values});
  sections.push_back({msg::heading_trace(), {std::move(walkthrough)}});
  return sections;
}

}  // namespace puli::report
