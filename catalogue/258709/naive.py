# size: 1
from itertools import combinations, product


def solution(dice):
    """Rolls all the dice in every way, for every choice."""
    def wins(chosen):
        return sum(2 * sum(roll[i - 1] for i in chosen) > sum(roll) for roll in product(*dice))

    return list(max(combinations(range(1, len(dice) + 1), len(dice) // 2), key=wins))
