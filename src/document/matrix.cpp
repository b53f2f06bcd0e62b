// The table is whole without a script. assets/matrix.js brings its controls to life.
#include "document/matrix.hpp"

#include <algorithm>
#include <map>

#include "document/markup.hpp"
#include "document/messages.hpp"
#include "document/page.hpp"
#include "document/page_data.hpp"

namespace puli::document {
namespace {

/// Such as "2 / 3": the good entries of one row or column, and all of them.
std::string tally_of(const Matrix& matrix, std::size_t Matrix::Entry::* side, std::size_t index) {
  const auto is_good = [&](const Matrix::Entry& entry) {
    return entry.*side == index && matrix.kinds.at(entry.kind).tone == Tone::good;
  };
  return formatted("{0} / {1}", std::ranges::count_if(matrix.entries, is_good),
                   std::ranges::count(matrix.entries, index, side));
}

std::string filters_html(const Matrix& matrix) {
  std::string options = formatted(R"(<option value="">{0}</option>)", msg::every_kind());
  for (std::size_t kind = 0; kind < matrix.kinds.size(); ++kind) {
    if (const auto count = std::ranges::count(matrix.entries, kind, &Matrix::Entry::kind))
      options += formatted(R"(<option value="{0}">{1} ({2})</option>)", kind,
                           escaped(matrix.kinds[kind].name), count);
  }
  return formatted(R"(<div class="filters" hidden><label>{0} <input type="search"></label>)"
                   R"(<label>{1} <select>{2}</select></label><p role="status"></p></div>)",
                   msg::filter_by_text(), msg::filter_by_kind(), options);
}

std::string headings_html(const Matrix& matrix) {
  constexpr std::string_view kHeading =
      R"(<th scope="col"><span>{0}</span><small>{1}</small></th>)";
  std::string html = formatted(kHeading, escaped(matrix.corner), "");
  for (std::size_t column = 0; column < matrix.columns.size(); ++column) {
    html += formatted(kHeading, escaped(matrix.columns[column]),
                      tally_of(matrix, &Matrix::Entry::column, column));
  }
  return matrix.columns.size() > 1 ? html + formatted(kHeading, escaped(matrix.tally), "") : html;
}

std::string entry_html(const Matrix& matrix, std::size_t index) {
  const Matrix::Entry& entry = matrix.entries[index];
  const Tone tone = matrix.kinds.at(entry.kind).tone;
  const std::string text = escaped(entry.text, tone);
  return formatted(R"(<div class="entry {0}" data-kind="{1}">{2}<small>{3}</small></div>)",
                   name_of(tone), entry.kind,
                   entry.details.blocks.empty()
                       ? text
                       : formatted(R"(<a id="entry-{0}" href="#details-{0}">{1}</a>)", index, text),
                   escaped(entry.note));
}

std::string rows_html(const Matrix& matrix) {
  std::map<std::pair<std::size_t, std::size_t>, std::string> cells;
  for (std::size_t index = 0; index < matrix.entries.size(); ++index)
    cells[{matrix.entries[index].row, matrix.entries[index].column}] += entry_html(matrix, index);
  std::string html;
  for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
    html += formatted(R"(<tr><th scope="row">{0}</th>)", escaped(matrix.rows[row]));
    for (std::size_t column = 0; column < matrix.columns.size(); ++column)
      html += formatted(R"(<td class="entries">{0}</td>)", cells[{row, column}]);
    if (matrix.columns.size() > 1)
      html +=
          formatted(R"(<td class="tally">{0}</td>)", tally_of(matrix, &Matrix::Entry::row, row));
    html += "</tr>\n";
  }
  return html;
}

}  // namespace

std::string render_page(const Document& opening, const Matrix& matrix) {
  std::string body = render_sections(opening.sections);
  body += formatted(
      "<section class=\"matrix\">{0}\n<div class=\"table\"><table>\n"
      "<thead><tr>{1}</tr></thead>\n<tbody>\n{2}</tbody></table></div></section>\n",
      filters_html(matrix), headings_html(matrix), rows_html(matrix));
  for (std::size_t index = 0; index < matrix.entries.size(); ++index) {
    const Section& details = matrix.entries[index].details;
    if (details.blocks.empty()) continue;
    body += section_html(
        details, formatted("details-{0}", index),
        formatted(R"(<p><a href="#entry-{0}">{1}</a></p>)", index, msg::back_to_table()));
  }
  return page_html(opening.title, body);
}

}  // namespace puli::document
