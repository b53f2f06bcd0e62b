# verdict: wrong-answer
def solution(diffs, times, limit):
    low, high = 1, max(diffs)
    while low < high:
        level = (low + high) // 2
        total = sum(max(d - level, 0) * (t + before) + t
                    for d, t, before in zip(diffs, times, [0] + times))
        if (total + 2**31) % 2**32 - 2**31 <= limit:
            high = level
        else:
            low = level + 1
    return low
