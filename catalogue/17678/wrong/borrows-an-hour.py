# verdict: wrong-answer
def solution(n, t, m, timetable):
    queue = sorted((int(time[:2]), int(time[3:])) for time in timetable)
    for i in range(n):
        bus = divmod(540 + i * t, 60)
        riders = [time for time in queue[:m] if time <= bus]
        del queue[:len(riders)]
    return "%02d:%02d" % ((riders[-1][0], riders[-1][1] - 1) if len(riders) == m else bus)
