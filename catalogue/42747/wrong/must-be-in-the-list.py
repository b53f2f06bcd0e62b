# verdict: wrong-answer
def solution(citations):
    return max((h for h in citations if sum(c >= h for c in citations) >= h), default=0)
