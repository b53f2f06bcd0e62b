#include "document/terminal.hpp"

#include <algorithm>
#include <array>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "document/lines.hpp"
#include "document/messages.hpp"

namespace puli::document {
namespace {

constexpr std::size_t kMostLines = 299;
constexpr std::size_t kListingLines = 20;

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

void add_heading(Lines& lines, const std::string& heading, char underline, const Painter& paint) {
  const std::string text = clipped(visible(heading), kScreenWidth);
  if (!lines.empty()) lines.emplace_back();
  lines.push_back(paint(Style::bold, text));
  lines.push_back(paint(Style::dim, std::string(width_of(text), underline)));
}

}  // namespace

Style style_of(Tone tone) {
  constexpr std::array kStyles{Style::plain, Style::dim, Style::blue, Style::green, Style::red};
  return kStyles.at(static_cast<std::size_t>(tone));
}

std::string signed_text(std::string_view text, Tone tone) {
  Lines lines;
  for (const std::string_view line : lines_of(text)) lines.push_back(visible(line));
  return (tone == Tone::good ? "✓ " : tone == Tone::bad ? "✗ " : "") + join(lines, "\n");
}

Lines excerpt(std::string_view text, std::size_t most_lines, std::size_t width, Tabs tabs) {
  if (text.empty()) return {msg::nothing_listed()};
  Lines lines;
  while (!text.empty() && lines.size() < most_lines) {
    // No character takes over four bytes, so a line that is cut here is cut again by `clipped`.
    Lines pieces;
    for (const std::string_view piece : split(take_line(text).substr(0, 4 * width + 4), '\t'))
      pieces.push_back(visible(piece));
    lines.push_back(clipped(join(pieces, tabs == Tabs::kept ? "\t" : "\\t"), width));
  }
  if (!text.empty()) {
    const auto rest = std::ranges::count(text, '\n') + (text.ends_with('\n') ? 0 : 1);
    lines.push_back(msg::lines_left_out(grouped(rest)));
  }
  return lines;
}

Lines draw(const Paragraph& paragraph, const Painter& paint) {
  Lines lines = wrapped(signed_text(paragraph.text, paragraph.tone), kScreenWidth);
  for (std::string& line : lines) line = paint(style_of(paragraph.tone), line);
  return lines;
}

Lines draw(const Listing& listing, const Painter& paint) {
  Lines lines;
  if (!listing.label.empty()) {
    lines.push_back(paint(Style::bold, clipped(visible(listing.label), kScreenWidth)));
  }
  for (const std::string& line : excerpt(listing.text, kListingLines, kScreenWidth - 2)) {
    lines.push_back("  " + line);
  }
  return lines;
}

Lines draw(const Overview& overview, const Painter& paint) {
  const std::size_t width = overview.rows.front().size();
  const std::string edge = "  +" + std::string(width, '-') + '+';
  Lines lines{edge};
  for (const std::string& row : overview.rows) {
    std::string line = "  |";
    for (const char patch : row) {
      if (patch == Overview::kMarked) {
        line += paint(Style::blue, "█");
      } else {
        line += patch == Overview::kBlank ? ' ' : "...::::+++"[patch - '0'];
      }
    }
    lines.push_back(line + '|');
  }
  lines.push_back(edge);
  for (const std::string& meaning :
       {"█    " + overview.marked, ".:+  " + overview.shaded, "' '  " + overview.blank}) {
    lines.push_back(clipped("  " + visible(meaning), kScreenWidth));
  }
  return lines;
}

std::string render_terminal(const Document& document, const Painter& paint) {
  const bool tight = document.title.empty();
  Lines lines;
  if (!tight) add_heading(lines, document.title, '=', paint);
  for (const Section& section : document.sections) {
    if (!section.heading.empty()) add_heading(lines, section.heading, '-', paint);
    const std::size_t start = lines.size();
    for (const Block& block : section.blocks) {
      const Lines drawn = std::visit([&](const auto& one) { return draw(one, paint); }, block);
      if (!tight && !drawn.empty() && lines.size() > start) lines.emplace_back();
      append(lines, drawn);
    }
  }
  if (lines.size() > kMostLines) {
    lines[kMostLines - 1] = msg::lines_left_out(grouped(lines.size() - kMostLines + 1));
    lines.resize(kMostLines);
  }
  std::string text;
  for (const std::string& line : lines) (text += trim_end(line)) += '\n';
  return text;
}

}  // namespace puli::document
