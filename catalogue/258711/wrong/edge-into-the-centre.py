# verdict: wrong-answer
from collections import Counter


def solution(edges):
    out, into = Counter(a for a, _ in edges), Counter(b for _, b in edges)
    added = next(v for v in out if out[v] > 1 and not into[v])
    bars = sum(not out[v] for v in into)
    eights = sum(out[v] == 2 and into[v] == 2 for v in into)
    return [added, out[added] - bars - eights, bars, eights]
