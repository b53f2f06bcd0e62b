# verdict: wrong-answer
def solution(n, times):
    low, high = 1, 2 ** 31 - 1
    while low < high:
        minute = (low + high) // 2
        people = sum(minute // time for time in times)
        low, high = (low, minute) if people >= n else (minute + 1, high)
    return low
