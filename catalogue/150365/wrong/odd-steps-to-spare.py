# verdict: time-limit
def solution(n, m, x, y, r, c, k):
    waiting = [("", x, y)]
    while waiting:
        path, x, y = waiting.pop()
        if 1 <= x <= n and 1 <= y <= m and abs(x - r) + abs(y - c) <= k - len(path):
            if len(path) == k:
                return path
            waiting += [(path + "u", x - 1, y), (path + "r", x, y + 1),
                        (path + "l", x, y - 1), (path + "d", x + 1, y)]
    return "impossible"
