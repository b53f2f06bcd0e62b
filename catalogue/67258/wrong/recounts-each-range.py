# verdict: time-limit
def solution(gems):
    kinds = len(set(gems))
    best = [1, len(gems)]
    start = 0
    for end in range(1, len(gems) + 1):
        while len(set(gems[start:end])) == kinds:
            start += 1
            if end - start < best[1] - best[0]:
                best = [start, end]
    return best
