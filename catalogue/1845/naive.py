# size: 6
from itertools import combinations


def solution(nums):
    """Tries every half."""
    return max(sum(kind not in taken[:i] for i, kind in enumerate(taken))
               for taken in combinations(nums, len(nums) // 2))
