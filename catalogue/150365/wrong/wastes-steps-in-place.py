# verdict: wrong-answer
def solution(n, m, x, y, r, c, k):
    path = "d" * (r - x) + "l" * (y - c) + "r" * (c - y) + "u" * (x - r)
    spare = k - len(path)
    if spare < 0 or spare % 2:
        return "impossible"
    return path + ("du" if r < n else "lr" if c > 1 else "rl") * (spare // 2)
