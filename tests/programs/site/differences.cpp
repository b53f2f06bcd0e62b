// Each word on the input tries one way in which WebAssembly and libc++ differ from the sites.
#include <bits/stdc++.h>
using namespace std;

struct Item {
  int key, place;
  bool operator<(const Item& other) const { return key < other.key; }
};

int table[1000];
char large[200'000'000];

int depth(int n) { return n == 0 ? 0 : (depth(n - 1) * 3 + 1) % 1000; }

int sign(int n) {
  if (n < 0) return -1;
}

unsigned order_of_equals() {
  unsigned hash = 0;
  for (int count : {4, 16, 17, 300}) {
    vector<Item> items;
    for (int i = 0; i < count; ++i) items.push_back({i * 7 % 11 % 3, i});
    for (priority_queue<Item> heap(items.begin(), items.end()); !heap.empty(); heap.pop())
      hash = hash * 31 + heap.top().place;
    sort(items.begin(), items.end());
    for (Item item : items) hash = hash * 31 + item.place;
    qsort(items.data(), count, sizeof(Item),
          [](const void* a, const void* b) -> int { return *(Item*)b < *(Item*)a; });
    for (Item item : items) hash = hash * 31 + item.place;
  }
  return hash;
}

int main() {
  string word;
  int n;
  cin >> word >> n;
  vector<int> none, six(6, 1);
  if (word == "long") printf("%ld %ld %zu", 1L << n, stol("9876543210"), sizeof(long));
  if (word == "size") {
    long long last = none.size() - 1, found = word.find('x');
    cout << last << ' ' << found << ' ' << n % six.size() << ' ' << (found == string::npos);
    for (string::size_type at = word.find('z'); at != string::npos; at = word.find('z', at + 1))
      cout << ' ' << word.substr(at, string::npos);
  }
  if (word == "distance") cout << (six.end() - six.begin()) * n;
  if (word == "wrap") cout << n * n << ' ' << 0u - n;
  if (word == "printf") printf("%d %d %lld %s", six.size(), n, n, "end");
  if (word == "order") cout << order_of_equals() << ' ' << __gcd(n, 12) << ' ' << __lg(n);
  if (word == "large") cout << (large[n] = 'a') << large[n / 2] + 0;
  if (word == "mixed") {
    ios::sync_with_stdio(false);
    cout << "cout ";
    printf("printf ");
    fflush(stdout);
  }
  if (word == "divide") cout << 7 / n;
  if (word == "stoi") cout << stoi(word);
  if (word == "at") cout << six.at(n);
  if (word == "null") cout << none[n];
  if (word == "far") cout << six[n];
  if (word == "top") cout << stack<int>().top();
  if (word == "harmless") cout << (six[n] == 12345 || word.substr(8).front() == '.');
  if (word == "read") cout << six[n];
  if (word == "write") cout << (table[n] = 1) << table[n / 2];
  if (word == "unset") {
    int counts[100];
    counts[n / 2] = 1;
    cout << counts[n];
  }
  if (word == "return") cout << sign(n);
  if (word == "deep") cout << depth(n);
  if (word == "grow")
    for (list<int> all; n > 0;) all.push_back(n);
}
