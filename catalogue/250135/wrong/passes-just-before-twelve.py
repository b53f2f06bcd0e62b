# verdict: wrong-answer
def solution(h1, m1, s1, h2, m2, s2):
    start, end = h1 * 3600 + m1 * 60 + s1, h2 * 3600 + m2 * 60 + s2
    alarms = int(start % 3600 == 0)
    for now in range(start, end):
        for speed in (1, 12):
            was_behind = now * 720 % 43200 < now * speed % 43200
            alarms += was_behind and (now + 1) * 720 % 43200 >= (now + 1) * speed % 43200
    return alarms - (start < 43200 <= end)
