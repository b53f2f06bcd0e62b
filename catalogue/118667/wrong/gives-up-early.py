# verdict: wrong-answer
from collections import deque


def solution(queue1, queue2):
    one, two, lead = deque(queue1), deque(queue2), sum(queue1) - sum(queue2)
    for moves in range(2 * len(queue1) + 1):
        if lead == 0:
            return moves
        giver, taker, sign = (one, two, -2) if lead > 0 else (two, one, 2)
        lead += sign * giver[0]
        taker.append(giver.popleft())
    return -1
