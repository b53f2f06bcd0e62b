# verdict: wrong-answer
def solution(sizes):
    return max(w * h for w, h in sizes)
