#include <algorithm>
#include <cstdio>
#include <deque>
#include <string>
#include <vector>
using namespace std;

string flaw;
bool bug(const char* name) { return flaw == name; }
int pips[502][1004], tile[502][1004], far[502][1004];
pair<int, int> from[502][1004];

int main(int argc, char** argv) {
  flaw = argv[argc - 1];
  int n, tiles = 0;
  if (scanf("%d", &n) != 1) return 1;
  for (int y = 1; y <= n; ++y)
    for (int k = 0, x = 1 + (y % 2 == bug("row-parity")); k < n - (y % 2 == 0); ++k, x += 2) {
      tile[y][x] = tile[y][x + 1] = ++tiles;
      if (scanf("%d %d", &pips[y][x], &pips[y][x + 1]) != 2) return 1;
    }
  if (bug("last-tile-of-odd-boards") && n % 2 == 0) pips[n][2 * n - 2] = pips[n][2 * n - 1] = 9;
  const bool halves = bug("counts-halves"), no_up = bug("never-up-or-left"), narrow = bug("row-of-998"), no_top = bug("never-back-to-the-top"),
             copies = bug("copies-paths");
  const int x0 = 1 + bug("row-parity");
  pair<int, int> end{1, x0};
  deque<pair<int, int>> queue{end};
  vector<int> copy;
  far[1][x0] = 1;
  auto appeal = [&](pair<int, int> at) {
    auto [y, x] = at;
    int other = tile[y][x - 1] == tile[y][x] ? x - 1 : x + 1;
    static bool by_distance = bug("farthest-target"), by_face = bug("largest-face-target");
    return tile[y][x] == tiles ? 1 << 30 : by_distance ? far[y][x] : by_face ? max(pips[y][x], pips[y][other]) : tile[y][x];
  };
  while (!queue.empty()) {
    auto [y, x] = queue.front();
    queue.pop_front();
    if (copies) copy = vector<int>(far[y][x], x);
    if (appeal({y, x}) > appeal(end)) end = {y, x};
    for (auto [v, u] : {pair(y, x + 1), {y + 1, x}, {y, x - 1}, {y - 1, x}}) {
      bool same = tile[v][u] == tile[y][x];
      if (!tile[v][u] || (!same && pips[v][u] != pips[y][x])) continue;
      if ((no_up && v < y) || (narrow && u > 998) || (no_top && v < y && v == 1 && n > 6)) continue;
      int cost = far[y][x] + (halves || !same);
      if (far[v][u] && far[v][u] <= cost) continue;
      far[v][u] = cost, from[v][u] = {y, x};
      cost == far[y][x] ? queue.push_front({v, u}) : queue.push_back({v, u});
    }
  }
  vector<int> path;
  for (auto at = end; at.first; at = from[at.first][at.second])
    if (path.empty() || path.back() != tile[at.first][at.second]) path.push_back(tile[at.first][at.second]);
  if (bug("no-fallback-target") && path[0] != tiles) path = {tiles};
  if ((bug("tile-1-twice") || bug("two-bugs")) && path.size() == 1) path.push_back(1);
  if (bug("two-bugs") && n > 3 && path.size() > 6) path.erase(path.begin());
  if (bug("path-of-65535") && path.size() > 65535) path.resize(65535);
  printf("%d\n", int(path.size()));
  for (int i = path.size(); i--;) printf("%d ", path[i]);
}
