# verdict: wrong-answer
from heapq import heapify, heappop, heappush


def solution(scoville, K):
    heapify(scoville)
    for mixes in range(len(scoville) - 1):
        if scoville[0] >= K:
            return mixes
        heappush(scoville, heappop(scoville) + 2 * heappop(scoville))
    return -1
