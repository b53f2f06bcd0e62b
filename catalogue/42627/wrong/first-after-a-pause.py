# verdict: wrong-answer
from heapq import heappop, heappush


def solution(jobs):
    left, waiting = sorted(jobs, key=lambda job: job[0]), []
    now = total = 0
    while left or waiting:
        while left and left[0][0] <= now:
            heappush(waiting, left.pop(0)[::-1])
        length, request = heappop(waiting) if waiting else left.pop(0)[::-1]
        now = max(now, request) + length
        total += now - request
    return total // len(jobs)
