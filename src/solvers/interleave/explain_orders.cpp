#include "solvers/interleave/explain_orders.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "base/strings.hpp"
#include "solvers/interleave/explain_messages.hpp"
#include "solvers/interleave/text.hpp"

namespace puli::interleave {
namespace {

using document::Frame;
using document::Look;
using document::Tone;

constexpr std::size_t kShownLetters = 21;
constexpr std::size_t kTurnsAtEachEnd = 3;
constexpr std::size_t kDrawnCards = 24;
constexpr int kCardsInRow = 4;
constexpr int kLettersInRow = 10;
constexpr int kDrawnLetters = 3 * kLettersInRow;
constexpr int kCardSpan = 2;

struct Turn {
  int card;
  std::string text;  ///< After the card, or as the failing DEL found it.
  std::optional<std::uint64_t> failing_index;
};

/// Ends with the card that fails, if one does.
std::vector<Turn> replay(const Game& game, const Order& order) {
  std::vector<Turn> turns;
  std::string text;
  for (const int card : order) {
    const std::optional<std::size_t> failing = play(game.cards[card], text);
    turns.push_back({card, text, std::nullopt});
    if (!failing) continue;
    turns.back().failing_index = game.cards[card][*failing].index;
    break;
  }
  return turns;
}

std::string failure_of(const Turn& turn) {
  if (turn.text.empty()) return msg::failure_on_empty(*turn.failing_index);
  return msg::failure(*turn.failing_index, abridged(turn.text, kShownLetters), turn.text.size());
}

/// The cards in rows by player, and under them a box for each letter of the string.
class Layout {
 public:
  explicit Layout(const Game& game) : game_(game), players_(game.cards.size()) {
    picture.has_lists = true;
    picture.pieces.resize(game.cards.size());  // A card's piece has the card's index.
    int row = 0;
    for (std::size_t player = 0; player < game.hands.size(); ++player) {
      picture.add({{row, 0},
                   {document::Shape::text, msg::player_label(player + 1), Tone::faint},
                   kCardSpan});
      int place = 0;
      for (const int card : game.hands[player]) {
        players_[card] = player + 1;
        picture.pieces[card] = {{row + place / kCardsInRow, kCardSpan * (1 + place % kCardsInRow)},
                                card_look(card, Tone::plain),
                                kCardSpan,
                                card_name(card)};
        ++place;
      }
      row += (place + kCardsInRow - 1) / kCardsInRow;
    }
    picture.add({{row, 0}, {document::Shape::text, msg::string_label(), Tone::faint}, kCardSpan});
    first_letter_ = picture.pieces.size();
    for (int i = 0; i < kDrawnLetters; ++i) {
      picture.add({{row + i / kLettersInRow, kCardSpan + i % kLettersInRow}, {}, 1, grouped(i)});
    }
    picture.legend = {{{document::Shape::card}, msg::legend_held()},
                      {{document::Shape::card, "", Tone::focus}, msg::legend_now()},
                      {{document::Shape::card, "", Tone::faint}, msg::legend_played()},
                      {{document::Shape::card, "", Tone::bad}, msg::legend_fails()}};
  }

  void add_film(const std::string& result, const Order& order) {
    std::vector<Frame> frames{{msg::before_play(result)}};
    std::string before;
    Frame next;
    for (const Turn& turn : replay(game_, order)) {
      Frame frame = std::exchange(next, {});
      const auto piece = static_cast<std::size_t>(turn.card);
      const std::string card = clipped(text_of(game_.cards[piece]), 70);
      frame.caption = turn.failing_index ? msg::card_failed(players_[piece], card_name(turn.card),
                                                            card, failure_of(turn))
                                         : msg::card_played(players_[piece], card_name(turn.card),
                                                            card, abridged(before, kShownLetters),
                                                            abridged(turn.text, kShownLetters));
      frame.changes.push_back(
          {piece, card_look(turn.card, turn.failing_index ? Tone::bad : Tone::focus)});
      if (!turn.failing_index) next.changes.push_back({piece, card_look(turn.card, Tone::faint)});
      change_letters(frame, before, turn);
      before = turn.text;
      frames.push_back(frame);
    }
    next.caption = msg::after_play(result);
    frames.push_back(next);
    picture.films.push_back({result, frames});
  }

  document::Picture picture;

 private:
  [[nodiscard]] Look card_look(int card, Tone tone) const {
    const Card& operations = game_.cards[card];
    const std::string more = operations.size() > 2 ? ",…" : "";
    const auto shown = std::min<std::ptrdiff_t>(2, std::ssize(operations));
    return {document::Shape::card,
            text_of(Card(operations.begin(), operations.begin() + shown)) + more, tone};
  }

  void change_letters(Frame& frame, const std::string& before, const Turn& turn) const {
    const std::string& text = turn.text;
    for (std::size_t i = 0; i < kDrawnLetters; ++i) {
      const std::size_t piece = first_letter_ + i;
      if (i + 1 == kDrawnLetters && text.size() > kDrawnLetters) {
        frame.changes.push_back({piece, {document::Shape::text, "…"}});
      } else if (i == turn.failing_index) {
        frame.changes.push_back({piece, {document::Shape::card, "?", Tone::bad}});
      } else if (i < text.size()) {
        frame.changes.push_back({piece, {document::Shape::card, {text[i]}, Tone::plain, "", 0.3}});
      } else if (i < before.size()) {
        frame.changes.push_back({piece, {}});
      }
    }
  }

  const Game& game_;
  std::vector<std::size_t> players_;  ///< By card, from 1.
  std::size_t first_letter_;
};

}  // namespace

std::string card_name(int card) { return '#' + std::to_string(card + 1); }

std::string order_in_words(const Game& game, const Order& order) {
  const std::vector<Turn> turns = replay(game, order);
  const bool is_long = turns.size() > kListedTurns;
  std::vector<std::string> words;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const auto& [card, text, failing_index] = turns[i];
    if (is_long && i >= kTurnsAtEachEnd && i + kTurnsAtEachEnd < turns.size()) {
      if (i == kTurnsAtEachEnd) words.emplace_back("…");
      continue;
    }
    words.push_back(card_name(card) + ':' +
                    (failing_index  ? "✗DEL " + std::to_string(*failing_index)
                     : text.empty() ? "\"\""
                                    : abridged(text, 11)));
  }
  return join(words, " ");
}

std::string error_in_words(const Game& game, const Order& order) {
  const Turn last = replay(game, order).back();
  return msg::error_at(card_name(last.card), failure_of(last));
}

std::optional<document::Picture> orders_picture(const Game& game, const Solution& solution,
                                                const std::vector<std::size_t>& results) {
  if (game.cards.size() > kDrawnCards) return std::nullopt;
  Layout layout(game);
  for (const std::size_t result : results) {
    layout.add_film(abridged(solution.result(result), kShownLetters),
                    solution.witnesses[result].order);
  }
  return std::move(layout.picture);
}

}  // namespace puli::interleave
