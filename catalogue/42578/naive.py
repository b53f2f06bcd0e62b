# size: 9
from itertools import combinations


def solution(clothes):
    """Tries every set of items."""
    return sum(len({kind for _, kind in worn}) == count
               for count in range(1, len(clothes) + 1) for worn in combinations(clothes, count))
