# size: 7
def solution(n, m, x, y, r, c, k):
    """Keeps the first path to every cell, step after step."""
    paths = {(x, y): ""}
    for _ in range(k):
        longer = {}
        for (row, column), path in paths.items():
            for letter, down, right in ("u", -1, 0), ("d", 1, 0), ("l", 0, -1), ("r", 0, 1):
                cell = row + down, column + right
                if 1 <= cell[0] <= n and 1 <= cell[1] <= m:
                    longer[cell] = min(longer.get(cell, "z"), path + letter)
        paths = longer
    return paths.get((r, c), "impossible")
