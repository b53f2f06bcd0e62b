# verdict: wrong-answer
def solution(maps):
    n = len(maps)
    queue = [(0, 0, 1)]
    for y, x, length in queue:
        if y == x == n - 1:
            return length
        for v, u in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
            if 0 <= v < n and 0 <= u < n and maps[v][u]:
                maps[v][u] = 0
                queue.append((v, u, length + 1))
    return -1
