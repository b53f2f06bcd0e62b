# verdict: wrong-answer
def solution(stones, k):
    low, high = 1, 200000000
    while low + 1 < high:
        middle = (low + high) // 2
        if "0" * k in "".join("01"[stone >= middle] for stone in stones):
            high = middle
        else:
            low = middle
    return low
