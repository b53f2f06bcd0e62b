# verdict: wrong-answer
from heapq import heapify, heappop, heappush


def solution(scoville, K):
    heapify(scoville)
    mixes = 0
    while scoville[0] < K:
        if len(scoville) == 1:
            return -1
        mixed = heappop(scoville) + 2 * heappop(scoville)
        heappush(scoville, (mixed + 2 ** 31) % 2 ** 32 - 2 ** 31)
        mixes += 1
    return mixes
