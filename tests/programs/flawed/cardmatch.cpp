#include <algorithm>
#include <cstring>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string flaw;
bool bug(const char* name) { return flaw == name; }
int board[16], memo[128][16];
vector<int> cells[7];

int distance(int from, int to, int left) {
  static bool skips = bug("ctrl-skips-adjacent-card"), ignores = bug("ctrl-ignores-cards"), some = bug("ctrl-stops-only-at-some-cards"),
              misses = bug("ctrl-misses-edge"), removed = bug("removed-cards-block"), six = bug("card-six-does-not-block"),
              once = bug("no-plain-step-up");
  auto stops = [&](int cell) {
    if (ignores || (some && board[cell] != board[to]) || (six && board[cell] == 6)) return false;
    return removed ? board[cell] != 0 : (left >> board[cell] & 1) != 0;
  };
  auto inside = [](int y, int x) { return y >= 0 && y < 4 && x >= 0 && x < 4; };
  int steps[16], queue[16], head = 0, tail = 0;
  fill_n(steps, 16, -1);
  for (steps[queue[tail++] = from] = 0; head < tail; ++head) {
    int cell = queue[head];
    auto reach = [&](int next) {
      if (steps[next] < 0) steps[queue[tail++] = next] = steps[cell] + 1;
    };
    for (auto [dy, dx] : {pair(0, 1), {1, 0}, {0, -1}, {-1, 0}}) {
      int y = cell / 4 + dy, x = cell % 4 + dx;
      if (!inside(y, x)) continue;
      if (!(once && dy < 0 && cell == 13)) reach(y * 4 + x);
      if (skips && inside(y + dy, x + dx)) y += dy, x += dx;
      while (!stops(y * 4 + x) && inside(y + dy, x + dx)) y += dy, x += dx;
      if (!misses || stops(y * 4 + x)) reach(y * 4 + x);
    }
  }
  return steps[to];
}

int fewest(int cursor, int left) {
  if (!left) return 0;
  int& best = memo[left][cursor];
  if (best) return best;
  best = 999;
  int nearest = 999, pick = 0;
  for (int k = 1; k <= 6; ++k)
    for (int cell : cells[k])
      if (left >> k & 1 && distance(cursor, cell, left) < nearest) nearest = distance(cursor, cell, left), pick = k;
  for (int k = 1; k <= 6; ++k) {
    if (!(left >> k & 1) || (bug("nearest-pair-first") && k != pick)) continue;
    int approach[2], cost[2];
    for (int side : {0, 1}) {
      approach[side] = distance(cursor, cells[k][side], left);
      cost[side] = approach[side] + distance(cells[k][side && !bug("symmetric-distance")], cells[k][!side || bug("symmetric-distance")], left);
    }
    for (int side : {0, 1}) {
      if (bug("nearer-card-first") && side != (approach[1] < approach[0])) continue;
      if (bug("cheaper-direction-only") && side != (cost[1] <= cost[0])) continue;
      if (bug("prunes-far-pairs") && approach[side] > nearest + 1) continue;
      best = min(best, cost[side] + (bug("forgets-enter") ? 0 : 2) + fewest(cells[k][!side], left ^ 1 << k));
    }
  }
  return best;
}

int main(int argc, char** argv) {
  flaw = argv[argc - 1];
  vector<int> digits;
  for (char c; cin >> c;)
    if (isdigit(c)) digits.push_back(c - '0');
  int left = 0;
  for (int cell = 0; cell < 16; ++cell)
    if ((board[cell] = digits[cell])) cells[board[cell]].push_back(cell), left |= 1 << board[cell];
  if (bug("consecutive-numbers")) left &= (2 << __builtin_popcount(left)) - 1;
  if (bug("five-pairs") && left == 126) left = 62;
  cout << fewest(digits[16] * 4 + digits[17], left) << '\n';
}
