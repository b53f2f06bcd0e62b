// The oracle of interleave: try every permutation of the cards, and keep those that respect the
// hands.
#pragma once

#include "oracles/oracle.hpp"

namespace oracle::interleave {

struct Game {
  vector<vector<int>> hands;
  vector<string> cards;

  explicit Game(const string& input) {
    std::istringstream in(input);
    std::size_t players = 0;
    std::size_t count = 0;
    in >> players >> count;
    hands.resize(players);
    cards.resize(count);
    for (auto& hand : hands) {
      in >> count;
      hand.resize(count);
      for (int& card : hand) in >> card;
    }
    for (string& card : cards) std::getline(in >> std::ws, card);
  }

  [[nodiscard]] bool allows(const vector<int>& order) const {
    for (const auto& hand : hands) {
      auto at = order.begin();
      for (const int card : hand) at = std::find(at, order.end(), card);
      if (at == order.end()) return false;
    }
    return order.size() == cards.size();
  }

  [[nodiscard]] string result(const vector<int>& order) const {
    string text;
    for (const int card : order) {
      const string& line = cards[card - 1];
      for (std::size_t at = 0; at < line.size();
           at = std::min(line.find(',', at), line.size()) + 1) {
        if (line[at] == 'A') {
          text += line[at + 4];
        } else if (const std::size_t index = std::stoul(line.substr(at + 4, 4));
                   index < text.size()) {
          text.erase(index, 1);
        } else {
          return "ERROR";
        }
      }
    }
    return text.empty() ? "EMPTY" : text;
  }
};

inline Verifier solve(const string& input) {
  const Game game(input);
  vector<int> order(game.cards.size());
  std::iota(order.begin(), order.end(), 1);
  std::map<string, int> counts;
  do {
    if (game.allows(order)) ++counts[game.result(order)];
  } while (std::next_permutation(order.begin(), order.end()));
  return [=](const json& solved) {
    ASSERT_EQ(solved["answer"].size(), counts.size());
    ASSERT_EQ(solved["witness"].size(), counts.size());
    std::size_t i = 0;
    for (const auto& [result, count] : counts) {
      const json& witness = solved["witness"][i];
      EXPECT_EQ(solved["answer"][i++], result);
      EXPECT_EQ(witness["result"], result);
      EXPECT_EQ(witness["count"], to_string(count));
      ASSERT_TRUE(game.allows(witness["order"]));
      EXPECT_EQ(game.result(witness["order"]), result);
    }
  };
}

/// Card i + 1 belongs to player owners[i]; `deck` renumbers the cards.
inline string game_text(const vector<int>& owners, const vector<int>& deck,
                        const vector<string>& cards) {
  std::map<int, vector<int>> hands;
  for (std::size_t i = 0; i < owners.size(); ++i) hands[owners[i]].push_back(deck[i]);
  string text = to_string(hands.size()) + " " + to_string(cards.size()) + "\n";
  for (const auto& [player, hand] : hands) {
    text += to_string(hand.size());
    for (const int card : hand) text.append(" ").append(to_string(card));
    text += "\n";
  }
  for (const string& card : cards) text += card + "\n";
  return text;
}

inline vector<string> inputs() {
  vector<string> inputs;
  const vector<string> operations{"ADD a", "ADD b", "DEL 0", "DEL 1"};
  for (const vector<int>& owners : vector<vector<int>>{
           {0}, {0, 0}, {0, 1}, {0, 0, 0}, {0, 0, 1}, {0, 1, 0}, {0, 1, 1}, {0, 1, 2}}) {
    for (int code = 0; code < 1 << 2 * owners.size(); ++code) {
      vector<string> cards(owners.size());
      for (std::size_t i = 0; i < cards.size(); ++i) cards[i] = operations[code >> 2 * i & 3];
      inputs.push_back(game_text(owners, {1, 2, 3}, cards));
    }
  }
  Dice dice;
  for (int round = 0; round < 2000; ++round) {
    vector<string> cards(dice(1, round % 20 == 0 ? 6 : 5));
    const int letters = std::array{1, 2, 3, 26}[dice(0, 3)];
    const int longest = round % 10 == 0 ? 30 : 2;  // Long cards make strings too long to pack.
    vector<int> owners;
    vector<int> deck;
    for (string& card : cards) {
      for (int count = dice(1, longest); count > 0; --count) {
        card += dice(0, longest + 1) > 0
                    ? string("ADD ") + static_cast<char>('a' + dice(0, letters - 1))
                    : "DEL " + to_string(dice(0, 2));
        if (count > 1) card += ",";
      }
      owners.push_back(dice(0, 3));
      deck.push_back(static_cast<int>(owners.size()));
    }
    dice.shuffle(deck);
    inputs.push_back(game_text(owners, deck, cards));
  }
  return inputs;
}

}  // namespace oracle::interleave
