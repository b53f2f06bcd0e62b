# verdict: wrong-answer
from functools import cache


def solution(arr):
    @cache
    def most(first, last, sign):
        if first == last:
            return sign * int(arr[first])
        best = 0 if sign == 1 else -10**9
        for i in range(first + 1, last, 2):
            best = max(best, most(first, i - 1, sign) + most(i + 1, last, sign * int(arr[i] + "1")))
        return best

    return most(0, len(arr) - 1, 1)
