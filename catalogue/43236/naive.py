# size: 10
from itertools import combinations


def solution(distance, rocks, n):
    """Tries every set of rocks to keep."""
    return max(min(b - a for a, b in zip((0, *kept), (*kept, distance)))
               for kept in combinations(sorted(rocks), len(rocks) - n))
