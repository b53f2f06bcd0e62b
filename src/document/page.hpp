// A document as one HTML file that needs no network.
#pragma once

#include <string>
#include <string_view>

#include "document/document.hpp"

namespace puli::document {

/// Whether `start`, the first kilobyte of a file, is that of a page from `render_page`.
bool is_own_page(std::string_view start);

std::string render_page(const Document& document);

/// For a page that shows documents as they come. `showFigures` of assets/figures.js brings the
/// sections to life, given `words_json` of page_data.hpp.
std::string render_sections(const std::vector<Section>& sections);

}  // namespace puli::document
