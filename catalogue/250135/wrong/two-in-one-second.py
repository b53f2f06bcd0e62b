# verdict: wrong-answer
def solution(h1, m1, s1, h2, m2, s2):
    start, end = h1 * 3600 + m1 * 60 + s1, h2 * 3600 + m2 * 60 + s2
    return (start % 3600 == 0) + sum(
        any((now + 1) * laps // 43200 > now * laps // 43200 for laps in (708, 719))
        for now in range(start, end))
