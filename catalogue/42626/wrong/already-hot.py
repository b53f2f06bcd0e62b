# verdict: wrong-answer
from heapq import heapify, heappop, heappush


def solution(scoville, K):
    heapify(scoville)
    for mixes in range(1, len(scoville)):
        heappush(scoville, heappop(scoville) + 2 * heappop(scoville))
        if scoville[0] >= K:
            return mixes
    return -1
