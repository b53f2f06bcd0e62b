# verdict: wrong-answer
from heapq import heappop, heappush


def solution(operations):
    lows, highs, size = [], [], 0
    for command, value in map(str.split, operations):
        if command == "I":
            heappush(lows, int(value))
            heappush(highs, -int(value))
            size += 1
        elif size:
            heappop(highs if value == "1" else lows)
            size -= 1
        if not size:
            lows, highs = [], []
    return [-highs[0], lows[0]] if size else [0, 0]
