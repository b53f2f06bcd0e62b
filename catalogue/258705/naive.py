# size: 24
from functools import lru_cache


def solution(n, tops):
    """Covers the first bare triangle on its own, or with each bare neighbour."""
    @lru_cache(maxsize=None)
    def tilings(bare):
        if not bare:
            return 1
        x, y = min(bare)
        rest = bare - {(x, y)}
        neighbours = rest & {(x + 1, 0), (x, 1)} if y == 0 else set()
        return tilings(rest) + sum(tilings(rest - {one}) for one in neighbours)

    row = [(x, 0) for x in range(2 * n + 1)]
    return tilings(frozenset(row + [(2 * i + 1, 1) for i in range(n) if tops[i]])) % 10007
