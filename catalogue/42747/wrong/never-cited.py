# verdict: wrong-answer
def solution(citations):
    h = 1
    while sum(c > h for c in citations) > h:
        h += 1
    return h
