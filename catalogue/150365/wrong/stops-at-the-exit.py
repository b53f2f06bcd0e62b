# verdict: wrong-answer
def solution(n, m, x, y, r, c, k):
    paths = {(x, y): ""}
    for _ in range(k):
        paths.pop((r, c), None)
        longer = {}
        for (x, y), path in paths.items():
            for letter, i, j in ("d", x + 1, y), ("l", x, y - 1), ("r", x, y + 1), ("u", x - 1, y):
                if 1 <= i <= n and 1 <= j <= m:
                    longer.setdefault((i, j), path + letter)
        paths = longer
    return paths.get((r, c), "impossible")
