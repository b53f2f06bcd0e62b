# verdict: runtime-error
def solution(N, stages):
    return sorted(range(1, N + 1), key=lambda s: -stages.count(s) / sum(t >= s for t in stages))
