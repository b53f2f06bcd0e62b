// What the page's script reads, as JSON that is safe inside a script element. The types are
// declared in the modules of assets/ that draw it.
#pragma once

#include <string>
#include <string_view>

#include "document/document.hpp"

namespace puli::document {

/// Also the tone's class in the style sheet.
std::string_view name_of(Tone tone);

std::string picture_json(const Picture& picture);
std::string overview_json(const Overview& overview);
std::string graph_json(const Graph& graph);
std::string plot_json(const Plot& plot);
std::string walkthrough_json(const Walkthrough& walkthrough);
/// The words on the controls.
std::string words_json();

}  // namespace puli::document
