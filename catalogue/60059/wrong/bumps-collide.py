# verdict: wrong-answer
from itertools import product


def solution(key, lock):
    m, n = len(key), len(lock)
    for _ in range(4):
        for top, left in product(range(1 - m, n), repeat=2):
            laid = {(top + r, left + c): key[r][c] for r in range(m) for c in range(m)}
            if all(lock[r][c] + laid.get((r, c), 0) >= 1 for r in range(n) for c in range(n)):
                return True
        key = list(zip(*key[::-1]))
    return False
