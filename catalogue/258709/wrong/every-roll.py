# verdict: time-limit
from itertools import combinations, product


def solution(dice):
    def wins(chosen):
        own = list(map(sum, product(*(d for i, d in enumerate(dice, 1) if i in chosen))))
        other = list(map(sum, product(*(d for i, d in enumerate(dice, 1) if i not in chosen))))
        return sum(a > b for a in own for b in other)

    return list(max(combinations(range(1, len(dice) + 1), len(dice) // 2), key=wins))
