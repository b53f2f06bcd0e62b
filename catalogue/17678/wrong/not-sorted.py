# verdict: wrong-answer
def solution(n, t, m, timetable):
    queue = [int(time[:2]) * 60 + int(time[3:]) for time in timetable]
    for bus in range(540, 540 + n * t, t):
        riders = []
        while queue and len(riders) < m and queue[0] <= bus:
            riders.append(queue.pop(0))
    return "%02d:%02d" % divmod(riders[-1] - 1 if len(riders) == m else bus, 60)
