# verdict: wrong-answer
def solution(N, stages):
    rates = [(stages.count(s) / max(1, sum(t >= s for t in stages)), s) for s in range(1, N + 1)]
    return [stage for _, stage in sorted(rates, reverse=True)]
