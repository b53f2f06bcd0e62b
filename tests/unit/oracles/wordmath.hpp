// The oracle of wordmath: try every assignment of the digits 0 to 9, adding the words column by
// column.
#pragma once

#include "oracles/oracle.hpp"

namespace oracle::wordmath {

inline string sum_of(const vector<string>& words, const std::array<int, 128>& digits) {
  string sum;
  for (std::size_t column = 1, carry = 0; column <= 45; ++column, carry /= 10) {
    for (const string& word : words)
      carry += column <= word.size() ? digits[word[word.size() - column]] : 0;
    sum.insert(sum.begin(), static_cast<char>('0' + carry % 10));
  }
  return sum;
}

inline Verifier solve(const string& input) {
  std::istringstream in(input.substr(input.find('\n')));
  vector<string> words;
  std::set<char> letters;
  for (string word; in >> word; letters.insert(word.begin(), word.end())) words.push_back(word);
  string best;
  std::array<int, 128> digits{};
  // Beyond two letters, digits below the top ones are left out: they can only lose.
  const int lowest = letters.size() <= 2 ? 0 : 10 - static_cast<int>(letters.size());
  const auto assign = [&](const auto& self, std::set<char>::iterator letter,
                          unsigned used) -> void {
    if (letter == letters.end()) best = std::max(best, sum_of(words, digits));
    for (int digit = lowest; letter != letters.end() && digit < 10; ++digit) {
      digits[*letter] = digit;
      if ((used >> digit & 1) == 0) self(self, std::next(letter), used | 1U << digit);
    }
  };
  assign(assign, letters.begin(), 0);
  return [=](const json& solved) {
    EXPECT_EQ(solved["answer"], best.substr(best.find_first_not_of('0')));
    std::array<int, 128> given{};
    std::set<int> distinct;
    for (const char letter : letters)
      distinct.insert(given[letter] = solved["witness"].at(string(1, letter)));
    EXPECT_EQ(distinct.size(), solved["witness"].size());
    EXPECT_EQ(sum_of(words, given), best);
  };
}

inline vector<string> inputs() {
  vector<string> inputs;
  for (int code = 0; code < 4 * 4 * 4 * 4 * 3;
       ++code) {  // Up to five letters of A, B, C, split anywhere.
    string text(1, static_cast<char>('A' + code / 256));
    for (int shift = 0; shift < 8; shift += 2) text += "ABC\n"[code >> shift & 3];
    std::istringstream in(text);
    int count = 0;
    for (string word; in >> word;) ++count;
    inputs.push_back(to_string(count) + "\n" + text);
  }
  Dice dice;
  for (int round = 0; round < 2000; ++round) {
    string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    dice.shuffle(letters);
    const int different = dice(round % 8 == 0 ? 1 : 3, round % 50 == 0 ? 5 : 4);
    const int words = dice(1, 10);
    string text = to_string(words) + "\n";
    for (int word = 0; word < words; ++word, text += "\n") {
      for (int length = dice(1, round % 4 == 0 ? 40 : 4); length > 0; --length)
        text += letters[dice(0, different - 1)];
    }
    inputs.push_back(text);
  }
  return inputs;
}

}  // namespace oracle::wordmath
