# verdict: wrong-answer
def solution(signals):
    for second in range(1000000):
        if all(g <= second % (g + y + r) < g + y for g, y, r in signals):
            return second + 1
    return -1
