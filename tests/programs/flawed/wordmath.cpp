#include <algorithm>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

string flaw;
bool bug(const char* name) { return flaw == name; }

int main(int argc, char** argv) {
  flaw = argv[argc - 1];
  int n;
  cin >> n;
  vector<string> words(n);
  for (string& word : words) cin >> word;
  if (bug("nine-words") && n == 10) words.pop_back();
  if (bug("words-in-a-set")) sort(words.begin(), words.end()), words.erase(unique(words.begin(), words.end()), words.end());
  if (bug("longest-word-first")) stable_sort(words.begin(), words.end(), [](auto& a, auto& b) { return a.size() > b.size(); });
  long long weight[26] = {}, top[26] = {}, base9[26] = {};
  vector<int> letters;
  for (string& word : words) {
    long long place = 1, place9 = 1;
    for (int i = word.size(); i--; place *= 10, place9 *= 9) {
      int k = word[i] - 'A';
      weight[k] += place, base9[k] += place9, top[k] = max(top[k], place);
    }
    for (char letter : word)
      if (!count(letters.begin(), letters.end(), letter - 'A') && !(bug("letters-a-to-j") && letter > 'J')) letters.push_back(letter - 'A');
  }
  if (bug("highest-column")) sort(letters.begin(), letters.end());
  if (!bug("longest-word-first"))
    stable_sort(letters.begin(), letters.end(), [&](int a, int b) {
      if (bug("highest-column") || bug("first-appearance-ties")) return top[a] > top[b];
      if (bug("base-nine")) return base9[a] > base9[b];
      if (bug("float-weights")) return float(weight[a]) > float(weight[b]);
      if (bug("column-before-weight")) return pair(top[a], weight[a]) > pair(top[b], weight[b]);
      return weight[a] > weight[b];
    });
  if (bug("no-leading-zero") && letters.size() == 10)
    for (string& word : words)
      if (word.size() > 1 && word[0] - 'A' == letters[9]) swap(letters[8], letters[9]);
  if (bug("sorts-weights-as-text"))
    stable_sort(letters.begin(), letters.end(), [&](int a, int b) { return to_string(weight[a]) > to_string(weight[b]); });
  long long sum = 0;
  int digit = 9;
  for (int k : letters) sum += weight[k] * (bug("no-zero") ? max(digit--, 1) : digit--);
  if (bug("all-assignments"))
    for (volatile long long wasted = 0; wasted >= 0;) wasted = wasted + 1;
  cout << (bug("eight-digits") ? sum % 100000000 : sum) << '\n';
}
