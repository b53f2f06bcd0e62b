# verdict: wrong-answer
def solution(n, times):
    low, high = 1, n * max(times)
    while low < high:
        minute = (low + high) // 2
        people = sum(minute // time for time in times)
        if people == n:
            return minute
        low, high = (low, minute) if people > n else (minute + 1, high)
    return low
