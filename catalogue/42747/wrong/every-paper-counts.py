# verdict: wrong-answer
def solution(citations):
    for rank, cited in enumerate(sorted(citations, reverse=True)):
        if cited <= rank:
            return rank
    return 0
