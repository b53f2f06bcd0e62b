# verdict: wrong-answer
from heapq import heappop, heappush


def solution(jobs):
    left, waiting = sorted(jobs), []
    now = total = 0
    while left or waiting:
        if not waiting:
            now = max(now, left[0][0])
        while left and left[0][0] <= now:
            heappush(waiting, left.pop(0)[::-1])
        length, request = heappop(waiting)
        now += length
        total += now - request
    return round(total / len(jobs))
