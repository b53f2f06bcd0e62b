#include "sources/readme/html_text.hpp"

#include <gumbo.h>

#include <algorithm>
#include <memory>
#include <span>

#include "base/strings.hpp"

namespace puli::sources {
namespace {

/// `is_in_cell` keeps a table's row on one line. Deeper elements than `room` are left out.
void add_text(const GumboNode& node, bool is_in_cell, int room, std::string& text) {
  if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
    std::string piece = replace_all(node.v.text.text, "\t", " ");
    if (is_in_cell) std::ranges::replace(piece, '\n', ' ');
    text += piece;
  }
  if (node.type != GUMBO_NODE_ELEMENT || room == 0) return;
  const std::string_view tag = gumbo_normalized_tagname(node.v.element.tag);
  const bool is_heading = is_listed("h1 h2 h3 h4 h5 h6", tag);
  const bool is_block =
      !is_in_cell && (is_heading || is_listed("p li tr div pre br hr ul ol", tag));
  text += is_block ? "\n" : "";
  text += is_heading ? "# " : is_listed("td th", tag) ? "\t" : tag == "sup" ? "^" : "";
  const GumboVector& children = node.v.element.children;
  for (const void* child : std::span(children.data, children.length))
    add_text(*static_cast<const GumboNode*>(child), is_in_cell || tag == "tr", room - 1, text);
  text += is_block ? "\n" : "";
}

}  // namespace

std::string text_of_html(std::string_view html) {
  const auto destroy = [](GumboOutput* output) {
    gumbo_destroy_output(&kGumboDefaultOptions, output);
  };
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const std::unique_ptr<GumboOutput, decltype(destroy)> page(
      gumbo_parse_with_options(&options, html.data(), html.size()));
  std::string text;
  add_text(*page->root, false, 100, text);
  return text;
}

}  // namespace puli::sources
