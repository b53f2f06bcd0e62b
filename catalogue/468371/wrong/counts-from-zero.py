# verdict: wrong-answer
import math


def solution(signals):
    for second in range(math.lcm(*map(sum, signals))):
        if all(g <= second % (g + y + r) < g + y for g, y, r in signals):
            return second
    return -1
