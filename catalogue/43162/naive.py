# size: 12
from itertools import product


def solution(n, computers):
    """Adds every indirect link; the computers of one network then have equal rows."""
    for via, a, b in product(range(n), repeat=3):
        if computers[a][via] and computers[via][b]:
            computers[a][b] = 1
    return len({tuple(row) for row in computers})
