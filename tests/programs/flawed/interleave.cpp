#include <algorithm>
#include <iostream>
#include <set>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

string flaw, text;
bool bug(const char* name) { return flaw == name; }
vector<vector<int>> hands;
vector<vector<string>> cards(1);
vector<string> results;
size_t played[9];
bool stopped;

bool play(int card) {
  int done = 0;
  for (string& op : cards[card]) {
    if (bug("nine-operations-a-card") && ++done > 9) break;
    size_t x = op[4] - '0';
    if (op[0] == 'A') {
      if (!(bug("drops-z") && op[4] == 'z') && !(bug("nine-letters") && text.size() == 9)) text += op[4];
    } else if (x < text.size() && !(bug("index-below-8") && x == 8)) {
      if (bug("wrong-index")) x = text.size() - 1 - x;
      if (bug("first-equal-letter")) x = text.find(text[x]);
      if (bug("slip-at-6") && x == 6) x = 5;
      text.erase(x, 1);
    } else {
      results.push_back("ERROR");
      stopped = bug("stops-at-first-error");
      if (!bug("plays-on-after-error")) return false;
    }
  }
  return true;
}

void turn() {
  bool finished = true;
  for (size_t p = 0; p < hands.size() - (bug("eight-players") && hands.size() == 9) && !stopped; ++p) {
    if (played[p] == hands[p].size()) continue;
    finished = false;
    string before = text;
    bool fine = play(hands[p][played[p]++]);
    if (fine) turn();
    if (fine || !bug("no-restore-after-error")) text = before;
    --played[p];
  }
  if (finished && !stopped) results.push_back(text.empty() && !bug("no-empty") ? "EMPTY" : text);
}

int main(int argc, char** argv) {
  flaw = argv[argc - 1];
  int n, c;
  cin >> n >> c;
  hands.resize(n);
  for (auto& hand : hands) {
    cin >> n;
    hand.resize(n);
    for (int& card : hand) cin >> card;
    if (bug("sorts-hand")) sort(hand.begin(), hand.end());
  }
  for (string line; c-- && getline(cin >> ws, line);) {
    cards.emplace_back();
    istringstream ops(line);
    for (string op; getline(ops, op, ',');) cards.back().push_back(op);
  }
  if (bug("ignores-player-order")) {
    hands.clear();
    for (size_t card = 1; card < cards.size(); ++card) hands.push_back({int(card)});
  }
  if (bug("splits-card"))
    for (auto& hand : hands) {
      vector<int> pieces;
      for (int card : hand)
        for (string op : vector<string>(cards[card])) pieces.push_back(cards.size()), cards.push_back({op});
      hand = pieces;
    }
  turn();
  auto key = [](string s) {
    for (char& letter : s) letter = tolower(letter);
    return s;
  };
  sort(results.begin(), results.end());
  if (!bug("keeps-duplicates")) results.erase(unique(results.begin(), results.end()), results.end());
  if (bug("sorts-without-case")) stable_sort(results.begin(), results.end(), [&](auto& a, auto& b) { return key(a) < key(b); });
  if (bug("room-for-100000") && results.size() > 100000) results.resize(100000);
  for (string& result : results) cout << result << '\n';
}
