# verdict: wrong-answer
def solution(distance, rocks, n):
    points = sorted(rocks) + [distance]
    low, high, answer = 1, distance - 1, 0
    while low <= high:
        gap = (low + high) // 2
        last = removed = 0
        for point in points:
            if point - last < gap:
                removed += 1
            else:
                last = point
        if removed <= n:
            answer = gap
        low, high = (gap + 1, high) if removed <= n else (low, gap - 1)
    return answer
