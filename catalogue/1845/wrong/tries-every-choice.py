# verdict: time-limit
from itertools import combinations


def solution(nums):
    return max(len(set(taken)) for taken in combinations(nums, len(nums) // 2))
