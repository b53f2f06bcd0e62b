# verdict: runtime-error
from collections import deque


def solution(rc, operations):
    left, right = deque(row[0] for row in rc), deque(row[-1] for row in rc)
    middles = deque(deque(row[1:-1]) for row in rc)
    for operation in operations:
        if operation == "ShiftRow":
            for line in (left, middles, right):
                line.rotate()
        else:
            right.appendleft(middles[0].pop())
            middles[0].appendleft(left.popleft())
            left.append(middles[-1].popleft())
            middles[-1].append(right.pop())
    return [[first, *middle, last] for first, middle, last in zip(left, middles, right)]
