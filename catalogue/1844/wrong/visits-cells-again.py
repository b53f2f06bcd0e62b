# verdict: time-limit
from collections import deque


def solution(maps):
    n, m = len(maps), len(maps[0])
    queue = deque([(0, 0, 1)])
    while queue:
        y, x, length = queue.popleft()
        if (y, x) == (n - 1, m - 1):
            return length
        maps[y][x] = 0
        for v, u in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
            if 0 <= v < n and 0 <= u < m and maps[v][u]:
                queue.append((v, u, length + 1))
    return -1
