// A generator of small wordmath inputs. oj gives it no seed, and puli does.
#include <cstdio>
#include <cstdlib>
#include <unistd.h>

int main(int count, char** words) {
  srand(count > 1 ? atoi(words[1]) : getpid());
  int n = 1 + rand() % 10;
  printf("%d\n", n);
  while (n-- > 0) {
    for (int left = 1 + rand() % 8; left > 0; --left) putchar('A' + rand() % 10);
    putchar('\n');
  }
}
