# verdict: wrong-answer
def solution(citations):
    for h in range(len(citations), 0, -1):
        if sum(c >= h for c in citations) == h:
            return h
    return 0
