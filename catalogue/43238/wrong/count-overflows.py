# verdict: wrong-answer
from ctypes import c_int64


def solution(n, times):
    low, high = 1, n * max(times)
    while low < high:
        minute = (low + high) // 2
        people = c_int64(sum(minute // time for time in times)).value
        low, high = (low, minute) if people >= n else (minute + 1, high)
    return low
