# verdict: runtime-error
def solution(answers):
    patterns = ["12345", "21232425", "3311224455"]
    scores = [sum(str(a) == p[i] for i, a in enumerate(answers)) for p in patterns]
    return [i + 1 for i in range(3) if scores[i] == max(scores)]
