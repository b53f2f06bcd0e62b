# verdict: wrong-answer
from functools import cache


def solution(arr):
    @cache
    def most(first, last):
        if first == last:
            return int(arr[first])
        return max(most(first, i - 1) + int(arr[i] + "1") * most(i + 1, last)
                   for i in range(first + 1, last, 2))

    return most(0, len(arr) - 1)
