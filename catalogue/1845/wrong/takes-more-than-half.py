# verdict: wrong-answer
def solution(nums):
    return len(set(nums))
