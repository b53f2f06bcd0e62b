# verdict: wrong-answer
def solution(gems):
    kinds = len(set(gems))
    last_at = {}
    best = [1, len(gems)]
    for at, gem in enumerate(gems, 1):
        last_at[gem] = at
        if len(last_at) == kinds and at - min(last_at.values()) <= best[1] - best[0]:
            best = [min(last_at.values()), at]
    return best
