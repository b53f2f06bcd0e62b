# verdict: wrong-answer
def solution(arr):
    return list(dict.fromkeys(arr))
