# verdict: runtime-error
def solution(nums):
    is_there = [False] * 200000
    for kind in nums:
        is_there[kind] = True
    return min(sum(is_there), len(nums) // 2)
