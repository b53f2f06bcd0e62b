# verdict: wrong-answer
def solution(n, m, x, y, r, c, k):
    if (k - abs(x - r) - abs(y - c)) % 2:
        return "impossible"
    path = ""
    for left in reversed(range(k)):
        for letter, i, j in ("d", x + 1, y), ("l", x, y - 1), ("r", x, y + 1), ("u", x - 1, y):
            if 1 <= i <= n and 1 <= j <= m and abs(i - r) + abs(j - c) <= left:
                path, x, y = path + letter, i, j
                break
    return path
