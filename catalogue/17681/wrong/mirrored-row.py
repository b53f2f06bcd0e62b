# verdict: wrong-answer
def solution(n, arr1, arr2):
    return ["".join(" #"[(a | b) >> bit & 1] for bit in range(n)) for a, b in zip(arr1, arr2)]
