# verdict: wrong-answer
from collections import deque


def as_int(value):
    return (value + 2 ** 31) % 2 ** 32 - 2 ** 31


def solution(queue1, queue2):
    one, two = deque(queue1), deque(queue2)
    first, total = sum(queue1), sum(queue1 + queue2)
    for moves in range(4 * len(queue1)):
        lead = as_int(first) - as_int(total - first)
        if lead == 0:
            return moves
        giver, taker, sign = (one, two, -1) if lead > 0 else (two, one, 1)
        if not giver:
            break
        first += sign * giver[0]
        taker.append(giver.popleft())
    return -1
