// The parts of the page renderer. No attribute ever holds a document's text.
#pragma once

#include <string>
#include <string_view>

#include "document/document.hpp"

namespace puli::document {

/// `text` for the content of an element, after a sign where its tone is good or bad. Blanks that
/// are easily missed between quotation marks are marked.
std::string escaped(std::string_view text, Tone tone = Tone::plain);

/// The start of a listing for the content of an element. Its blanks and tabs stay what they are,
/// so that a copy is exact; those that could be missed are marked for page.css to show.
std::string escaped_lines(const Listing& listing);

/// With an `id`, a link can lead to it. `ending` is markup that follows its blocks.
std::string section_html(const Section& section, std::string_view id = "",
                         std::string_view ending = "");

/// `body` is markup.
std::string page_html(std::string_view title, std::string_view body);

}  // namespace puli::document
