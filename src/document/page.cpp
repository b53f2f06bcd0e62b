// Text and tables are written here as HTML. Pictures go in as data, which the scripts draw.
#include "document/page.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "document/lines.hpp"
#include "document/markup.hpp"
#include "document/messages.hpp"
#include "document/page_data.hpp"
#include "embedded.hpp"

namespace puli::document {
namespace {

constexpr std::string_view kPage = R"(<!doctype html>
<html lang="{0}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>{1}</title>
<style>
{2}</style>
</head>
<body>
<main>
<header><h1>{1}</h1></header>
{3}</main>
<script type="application/json" id="words">{4}</script>
<script type="module">
{5}</script>
</body>
</html>
)";

std::string html(const Paragraph& paragraph) {
  return formatted("<p class=\"{0}\">{1}</p>\n", name_of(paragraph.tone),
                   escaped(paragraph.text, paragraph.tone));
}

std::string html(const Listing& listing) {
  std::string text = formatted("<pre tabindex=\"0\">\n{0}</pre>", escaped_lines(listing));
  if (!listing.summary.empty()) {
    text = formatted(R"(<p class="summary">{0}</p><details><summary>{1}</summary>{2}</details>)",
                     escaped(listing.summary), msg::show_text(), text);
  }
  if (!listing.label.empty())
    text.insert(0, "<figcaption>" + escaped(listing.label) + "</figcaption>");
  return formatted("<figure class=\"listing{0}\">{1}</figure>\n",
                   listing.is_abreast ? " abreast-listing" : "", text);
}

std::string html(const Table& table) {
  const auto side = [&](std::size_t column) {
    return table.columns[column].align == Table::kRight ? "right" : "left";
  };
  std::vector<bool> has_bars(table.columns.size());
  for (const auto& row : table.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) has_bars.at(i) = has_bars.at(i) || row[i].bar;
  }
  std::string text = R"(<div class="table" tabindex="0"><table><thead><tr>)";
  for (std::size_t i = 0; i < table.columns.size(); ++i) {
    const std::string& heading = table.columns[i].heading;
    text += heading.empty() ? "<td></td>"
                            : formatted(R"(<th class="{0}">{1}</th>)", side(i), escaped(heading));
    if (has_bars[i]) text += "<td></td>";
  }
  text += "</tr></thead><tbody>\n";
  for (std::vector<Cell> row : table.rows) {
    row.resize(table.columns.size());
    text += "<tr>";
    for (std::size_t i = 0; i < row.size(); ++i) {
      text += formatted(R"(<td class="{0} {1}">{2}</td>)", side(i), name_of(row[i].tone),
                        escaped(row[i].text, row[i].tone));
      if (!has_bars[i]) continue;
      const double length = row[i].bar.value_or(0);
      text += formatted(R"(<td class="bar {0}"><svg aria-hidden="true">)"
                        R"(<rect width="{1}%" height="100%" rx="2"/></svg></td>)",
                        name_of(row[i].tone),
                        fixed(length > 0 ? std::clamp(100 * length, 1.0, 100.0) : 0, 1));
    }
    text += "</tr>\n";
  }
  return text + "</tbody></table></div>\n";
}

/// A reader without scripts gets the terminal's drawing.
std::string figure(std::string_view kind, const std::string& data, const Lines& drawing) {
  return formatted(R"(<figure class="{0}"><script type="application/json">{1}</script>)"
                   "<noscript><pre>{2}</pre></noscript></figure>\n",
                   kind, data, escaped(join(drawing, "\n")));
}

std::string html(const Picture& picture) {
  return figure("picture", picture_json(picture), draw(picture, Painter()));
}

std::string html(const Overview& overview) {
  return figure("overview", overview_json(overview), draw(overview, Painter()));
}

std::string html(const Plot& plot) { return figure("plot", plot_json(plot), {}); }

std::string html(const Graph& graph) { return figure("graph", graph_json(graph), {}); }

std::string html(const Walkthrough& walkthrough) {
  return figure("walkthrough", walkthrough_json(walkthrough), {});
}

}  // namespace

std::string section_html(const Section& section, std::string_view id, std::string_view ending) {
  std::string text =
      id.empty() ? "<section>\n" : formatted("<section id=\"{0}\" tabindex=\"-1\">\n", id);
  if (!section.heading.empty()) text += "<h2>" + escaped(section.heading) + "</h2>\n";
  for (const Block& block : section.blocks)
    text += std::visit([](const auto& one) { return html(one); }, block);
  return text.append(ending) + "</section>\n";
}

std::string render_sections(const std::vector<Section>& sections) {
  std::string body;
  for (const Section& section : sections) body += section_html(section);
  return body;
}

bool is_own_page(std::string_view start) {
  // The head is the same in every page, from the language to the title.
  constexpr std::string_view kLanguage = "{0}";
  const std::string_view head = kPage.substr(0, kPage.find("{1}"));
  const std::size_t language = head.find(kLanguage);
  return start.starts_with(head.substr(0, language)) &&
         contains(start, head.substr(language + kLanguage.size()));
}

std::string page_html(std::string_view title, std::string_view body) {
  // A title element holds no markup.
  const std::string text = replace_all(replace_all(visible(title), "&", "&amp;"), "<", "&lt;");
  return formatted(kPage, msg::language_code(), text, embedded::page_script_css, body, words_json(),
                   embedded::page_script_js);
}

std::string render_page(const Document& document) {
  return page_html(document.title, render_sections(document.sections));
}

}  // namespace puli::document
