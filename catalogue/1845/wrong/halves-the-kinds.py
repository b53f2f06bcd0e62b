# verdict: wrong-answer
def solution(nums):
    nums = set(nums)
    return max(1, len(nums) // 2)
