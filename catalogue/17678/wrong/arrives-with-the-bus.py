# verdict: wrong-answer
def solution(n, t, m, timetable):
    queue = sorted(int(time[:2]) * 60 + int(time[3:]) for time in timetable)
    for bus in range(540, 540 + n * t, t):
        riders = [time for time in queue[:m] if time < bus]
        del queue[:len(riders)]
    return "%02d:%02d" % divmod(riders[-1] - 1 if len(riders) == m else bus, 60)
