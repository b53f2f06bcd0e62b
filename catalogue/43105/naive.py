# size: 9
from itertools import accumulate, product


def solution(triangle):
    """Adds up every path."""
    return max(sum(row[at] for row, at in zip(triangle, accumulate((0,) + steps)))
               for steps in product((0, 1), repeat=len(triangle) - 1))
