# verdict: wrong-answer
def solution(n, results):
    beats = set(map(tuple, results))
    boxers = range(1, n + 1)
    for a in boxers:
        for b in boxers:
            if any((a, via) in beats and (via, b) in beats for via in boxers):
                beats.add((a, b))
    return sum(sum(boxer in pair for pair in beats) == n - 1 for boxer in boxers)
