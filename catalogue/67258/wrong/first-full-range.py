# verdict: wrong-answer
def solution(gems):
    kinds = len(set(gems))
    last_at = {}
    for at, gem in enumerate(gems, 1):
        last_at[gem] = at
        if len(last_at) == kinds:
            return [min(last_at.values()), at]
