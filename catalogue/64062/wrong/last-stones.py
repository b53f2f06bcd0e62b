# verdict: wrong-answer
def solution(stones, k):
    return min(max(stones[at:at + k]) for at in range(max(1, len(stones) - k)))
