# size: 12
from itertools import combinations


def solution(number, k):
    """Tries every choice of the digits that stay."""
    return "".join(max(combinations(number, len(number) - k)))
