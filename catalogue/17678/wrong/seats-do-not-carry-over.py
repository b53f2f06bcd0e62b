# verdict: wrong-answer
def solution(n, t, m, timetable):
    queue = sorted(int(time[:2]) * 60 + int(time[3:]) for time in timetable)
    latest = 540 + (n - 1) * t
    if len(queue) >= n * m:
        latest = min(latest, queue[n * m - 1] - 1)
    return "%02d:%02d" % divmod(latest, 60)
