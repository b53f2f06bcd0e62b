// A right solution, as learners write it, for timing a first run.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n;
  scanf("%d", &n);
  vector<vector<int>> next(n + 1);
  for (int i = 1, a, b; i < n; ++i) {
    scanf("%d %d", &a, &b);
    next[a].push_back(b);
    next[b].push_back(a);
  }
  vector<int> parent(n + 1), order{1};
  for (size_t at = 0; at < order.size(); ++at) {
    for (int child : next[order[at]]) {
      if (child == parent[order[at]]) continue;
      parent[child] = order[at];
      order.push_back(child);
    }
  }
  for (int node = 2; node <= n; ++node) printf("%d\n", parent[node]);
}
