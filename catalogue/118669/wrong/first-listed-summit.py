# verdict: wrong-answer
def solution(n, paths, gates, summits):
    best = [0 if point in gates else 10 ** 9 for point in range(n + 1)]
    for u, v, w in (paths + [[v, u, w] for u, v, w in paths]) * n:
        if u not in summits:
            best[v] = min(best[v], max(best[u], w))
    summit = min(summits, key=best.__getitem__)
    return [summit, best[summit]]
