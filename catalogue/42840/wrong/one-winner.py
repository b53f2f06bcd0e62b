# verdict: wrong-answer
def solution(answers):
    patterns = ["12345", "21232425", "3311224455"]
    scores = [sum(str(a) == p[i % len(p)] for i, a in enumerate(answers)) for p in patterns]
    return [scores.index(max(scores)) + 1]
