# verdict: wrong-answer
from collections import deque


def solution(queue1, queue2):
    one, two = deque(queue1), deque(queue2)
    excess = sum(queue1) - sum(queue1 + queue2) // 2
    for moves in range(4 * len(queue1)):
        if excess == 0:
            return moves
        giver, taker, sign = (one, two, -1) if excess > 0 else (two, one, 1)
        excess += sign * giver[0]
        taker.append(giver.popleft())
    return -1
