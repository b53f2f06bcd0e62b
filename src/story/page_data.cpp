#include "story/page_data.hpp"

#include <array>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "story/messages.hpp"

namespace puli::story {
namespace {

std::string json(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : visible(text)) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c == '<' ? "\\u003c" : std::string(1, c);
  }
  return quoted + '"';
}

std::string flag(bool value) { return value ? "true" : "false"; }

/// Leaves out the members whose value is empty.
std::string object(std::initializer_list<std::pair<std::string_view, std::string>> members) {
  std::string text = "{";
  for (const auto& [key, value] : members) {
    if (!value.empty()) text += (text.size() > 1 ? "," : "") + json(key) + ':' + value;
  }
  return text + '}';
}

std::string json(const Point& point) { return formatted("[{0},{1}]", point.row, point.column); }

std::string json(const Look& look) {
  constexpr std::array kShapes{"none", "text", "card", "domino", "rule", "step", "jump", "cursor"};
  return object({{"shape", json(kShapes.at(static_cast<std::size_t>(look.shape)))},
                 {"text", json(look.text)},
                 {"tone", json(name_of(look.tone))},
                 {"note", look.note.empty() ? "" : json(look.note)},
                 {"shade", look.shade > 0 ? fixed(look.shade, 3) : ""}});
}

std::string json(const Piece& piece) {
  return object({{"at", json(piece.at)},
                 {"look", json(piece.look)},
                 {"span", std::to_string(piece.span)},
                 {"name", json(piece.name)}});
}

std::string json(const Arrow& arrow) {
  return object({{"from", json(arrow.from)},
                 {"to", json(arrow.to)},
                 {"jump", flag(arrow.jump)},
                 {"tone", json(name_of(arrow.tone))}});
}

std::string json(const Frame::Change& change) {
  return object({{"piece", std::to_string(change.piece)}, {"look", json(change.look)}});
}

std::string json(const Picture::Meaning& meaning) {
  return object({{"look", json(meaning.look)}, {"text", json(meaning.text)}});
}

std::string json(const Frame& frame);
std::string json(const Film& film);

template <class Item>
std::string list(const std::vector<Item>& items) {
  std::string text = "[";
  for (const Item& item : items) text += (text.size() > 1 ? "," : "") + json(item);
  return text + ']';
}

std::string json(const Frame& frame) {
  return object({{"caption", json(frame.caption)},
                 {"changes", list(frame.changes)},
                 {"arrows", list(frame.arrows)},
                 {"cursor", frame.cursor ? json(*frame.cursor) : ""}});
}

std::string json(const Film& film) {
  return object({{"label", json(film.label)}, {"frames", list(film.frames)}});
}

}  // namespace

std::string_view name_of(Tone tone) {
  constexpr std::array kNames{"plain", "faint", "focus", "good", "bad"};
  return kNames.at(static_cast<std::size_t>(tone));
}

std::string picture_json(const Picture& picture) {
  return object({{"pieces", list(picture.pieces)},
                 {"films", list(picture.films)},
                 {"legend", list(picture.legend)},
                 {"opensAtEnd", flag(picture.opens_at_end)},
                 {"numbered", flag(picture.numbered)}});
}

std::string overview_json(const Overview& overview) {
  return object({{"rows", list(overview.rows)},
                 {"blank", json(overview.blank)},
                 {"shaded", json(overview.shaded)},
                 {"marked", json(overview.marked)}});
}

std::string words_json() {
  return object({{"play", json(msg::play())},
                 {"pause", json(msg::pause())},
                 {"back", json(msg::step_back())},
                 {"next", json(msg::step_on())},
                 {"step", json(msg::slider())},
                 {"show", json(msg::pick_film())},
                 {"hint", json(msg::keyboard_hint())},
                 {"theme", json(msg::switch_theme())}});
}

}  // namespace puli::story
