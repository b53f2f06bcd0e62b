# verdict: wrong-answer
from itertools import product


def solution(key, lock):
    m, n = len(key), len(lock)
    holes = {(r, c) for r in range(n) for c in range(n) if lock[r][c] == 0}
    for _ in range(4):
        for top, left in product(range(1 - m, n), repeat=2):
            bumps = {(top + r, left + c) for r in range(m) for c in range(m) if key[r][c]}
            inside = {(r, c) for r, c in bumps if 0 <= r < n and 0 <= c < n}
            if inside and inside == holes:
                return True
        key = list(zip(*key[::-1]))
    return False
