// Text and tables are written here as HTML. Pictures go in as data, which the scripts draw.
#include "document/page.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "document/graph.hpp"
#include "document/lines.hpp"
#include "document/messages.hpp"
#include "document/page_data.hpp"
#include "document/plot.hpp"
#include "embedded.hpp"

namespace puli::document {
namespace {

constexpr std::size_t kPageListingLines = 200;
constexpr std::size_t kListingWidth = 2100;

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

/// For the content of an element; no attribute holds a document's text.
std::string escaped(std::string_view text, Tone tone = Tone::plain) {
  return replace_all(replace_all(signed_text(text, tone), "&", "&amp;"), "<", "&lt;");
}

std::string html(const Paragraph& paragraph) {
  return formatted("<p class=\"{0}\">{1}</p>\n", name_of(paragraph.tone),
                   escaped(paragraph.text, paragraph.tone));
}

std::string html(const Listing& listing) {
  return formatted(
      "<figure class=\"listing{2}\"><figcaption>{0}</figcaption>"
      "<pre tabindex=\"0\">\n{1}</pre></figure>\n",
      escaped(listing.label),
      escaped(join(excerpt(listing.text, kPageListingLines, kListingWidth), "\n")),
      listing.is_abreast ? " abreast-listing" : "");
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
    text += formatted(R"(<th class="{0}">{1}</th>)", side(i), escaped(table.columns[i].heading));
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

std::string html(const Plot& plot) {
  return formatted("<figure class=\"plot\">{0}<figcaption>{1}</figcaption></figure>\n",
                   plot_svg(plot), escaped(plot.caption));
}

std::string html(const Graph& graph) {
  return "<figure class=\"graph\">" +
         graph_svg(graph, [](std::string_view text) { return escaped(text); }) + "</figure>\n";
}

std::string html(const Walkthrough& walkthrough) {
  return figure("walkthrough", walkthrough_json(walkthrough), {});
}

}  // namespace

std::string render_sections(const std::vector<Section>& sections) {
  std::string body;
  for (const Section& section : sections) {
    body += "<section>\n";
    if (!section.heading.empty()) body += "<h2>" + escaped(section.heading) + "</h2>\n";
    for (const Block& block : section.blocks) {
      body += std::visit([](const auto& one) { return html(one); }, block);
    }
    body += "</section>\n";
  }
  return body;
}

std::string page_style() {
  return formatted("{0}\n{1}", embedded::page_css, embedded::picture_css);
}

std::string page_script() { return std::string(embedded::page_script_js); }

bool is_own_page(std::string_view start) {
  // The head is the same in every page, from the language to the title.
  constexpr std::string_view kLanguage = "{0}";
  const std::string_view head = kPage.substr(0, kPage.find("{1}"));
  const std::size_t language = head.find(kLanguage);
  return start.starts_with(head.substr(0, language)) &&
         contains(start, head.substr(language + kLanguage.size()));
}

std::string render_page(const Document& document) {
  return formatted(kPage, msg::language_code(), escaped(document.title), page_style(),
                   render_sections(document.sections), words_json(), page_script());
}

}  // namespace puli::document
