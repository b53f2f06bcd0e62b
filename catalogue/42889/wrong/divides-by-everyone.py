# verdict: wrong-answer
def solution(N, stages):
    return sorted(range(1, N + 1), key=lambda s: -stages.count(s) / len(stages))
