#include "document/markup.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "document/lines.hpp"

namespace puli::document {
namespace {

constexpr std::size_t kPageListingLines = 200;
constexpr std::size_t kListingWidth = 2100;

/// One blank between two words shows by itself. A run, or one at an edge, does not. In prose, only
/// what is quoted comes from an input or an output.
std::string line_html(std::string_view line, bool is_exact) {
  std::string html;
  bool is_quoted = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char letter = line[at];
    if (letter == ' ') {
      const std::size_t end = std::min(line.find_first_not_of(' ', at), line.size());
      const bool is_at_edge =
          at == 0 || end == line.size() || (is_quoted && (line[at - 1] == '"' || line[end] == '"'));
      const std::string_view run = line.substr(at, end - at);
      const bool is_marked = (is_exact || is_quoted) && (is_at_edge || run.size() > 1);
      html += is_marked ? formatted(R"(<span class="blanks">{0}</span>)", run) : run;
      at = end - 1;
    } else if (letter == '\t' && is_exact) {
      html += "<span class=\"tab\">\t</span>";
    } else if (letter == '&' || letter == '<') {
      html += letter == '&' ? "&amp;" : "&lt;";
    } else {
      if (letter == '"' && (at == 0 || line[at - 1] != '\\')) is_quoted = !is_quoted;
      html += letter;
    }
  }
  return html;
}

}  // namespace

std::string escaped(std::string_view text, Tone tone) {
  const std::string safe = signed_text(text, tone);
  Lines lines;
  for (const std::string_view line : split(safe, '\n')) lines.push_back(line_html(line, false));
  return join(lines, "\n");
}

std::string escaped_lines(const Listing& listing) {
  Lines lines = excerpt(listing.text, kPageListingLines, kListingWidth, Tabs::kept);
  for (std::string& line : lines) line = line_html(line, listing.is_exact);
  return join(lines, "\n");
}

}  // namespace puli::document
