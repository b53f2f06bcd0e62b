# verdict: wrong-answer
def solution(arr):
    return [digit for before, digit in zip([0] + arr, arr) if digit != before]
