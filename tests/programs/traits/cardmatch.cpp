#include <cstdio>
#include <vector>
using namespace std;

int map[16], visit[128][16][17], queue[40000][3], tail;

void reach(int left, int cell, int up, int keys) {
    if (visit[left][cell][up]) return;
    visit[left][cell][up] = keys;
    queue[tail][0] = left, queue[tail][1] = cell, queue[tail++][2] = up;
}

int solution(vector<vector<int>> board, int r, int c) {
    int all = 0;
    for (int i = 0; i < 16; i++) all |= 1 << (map[i] = board[i / 4][i % 4]);
    printf("debug %d\n", all);
    reach(all & ~1, r * 4 + c, 16, 1);
    for (int head = 0;; head++) {
        int left = queue[head][0], cell = queue[head][1], up = queue[head][2], keys = visit[left][cell][up];
        if (!left) return keys - 1;
        if (left >> map[cell] & 1 && up == 16) reach(left, cell, cell, keys + 1);
        if (up < 16 && up != cell && map[up] == map[cell]) reach(left ^ 1 << map[cell], cell, 16, keys + 1);
        for (int d = 0; d < 4; d++) {
            int dy = d == 0 ? 1 : d == 1 ? -1 : 0, dx = d == 2 ? 1 : d == 3 ? -1 : 0, at = cell;
            for (int k = 1; unsigned(cell / 4 + dy * k) < 4 && unsigned(cell % 4 + dx * k) < 4; k++) {
                at += dy * 4 + dx;
                if (k == 1) reach(left, at, up, keys + 1);
                if (left >> map[at] & 1) break;
            }
            reach(left, at, up, keys + 1);
        }
    }
}

int main() {
    printf("%d", solution({{1, 1, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}}, 0, 0));
}
