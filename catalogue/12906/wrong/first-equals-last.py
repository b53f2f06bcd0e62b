# verdict: wrong-answer
def solution(arr):
    return [digit for i, digit in enumerate(arr) if digit != arr[i - 1]]
