// Wrong on purpose: the sum overflows an int.
#include <bits/stdc++.h>
using namespace std;

int main() {
  int n, wanted;
  scanf("%d %d", &n, &wanted);
  vector<int> trees(n);
  for (int& height : trees) scanf("%d", &height);
  long long low = 0, high = 1000000001;
  while (low + 1 < high) {
    long long cut = (low + high) / 2;
    int sum = 0;
    for (int height : trees) sum += max(0LL, height - cut);
    (sum >= wanted ? low : high) = cut;
  }
  printf("%lld\n", low);
}
