// The parts of the terminal renderer. Each gives lines that fit the screen.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/painter.hpp"
#include "document/document.hpp"

namespace puli::document {

using Lines = std::vector<std::string>;

Style style_of(Tone tone);
/// `text` made visible line by line, after a sign where its tone is good or bad.
std::string signed_text(std::string_view text, Tone tone);
enum class Tabs { spelt_out, kept };
/// The start of a listing, made visible, and a last line on what was left out, if anything was.
Lines excerpt(std::string_view text, std::size_t most_lines, std::size_t width,
              Tabs tabs = Tabs::spelt_out);

Lines draw(const Paragraph& paragraph, const Painter& paint);
Lines draw(const Listing& listing, const Painter& paint);
Lines draw(const Table& table, const Painter& paint);
/// Nothing for a picture without stills.
Lines draw(const Picture& picture, const Painter& paint);
Lines draw(const Overview& overview, const Painter& paint);
inline Lines draw(const Graph& /*graph*/, const Painter& /*paint*/) { return {}; }
inline Lines draw(const Plot& /*plot*/, const Painter& /*paint*/) { return {}; }
inline Lines draw(const Walkthrough& /*steps*/, const Painter& /*paint*/) { return {}; }

}  // namespace puli::document
