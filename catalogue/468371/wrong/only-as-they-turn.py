# verdict: wrong-answer
import math


def solution(signals):
    for second in range(signals[0][0], math.lcm(*map(sum, signals)), sum(signals[0])):
        if all(second % (g + y + r) == g for g, y, r in signals):
            return second + 1
    return -1
