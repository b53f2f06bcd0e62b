# size: 12
def solution(n, t, m, timetable):
    """Tries every minute, latest first, and runs the buses with him in the queue."""
    crew = [(int(time[:2]) * 60 + int(time[3:]), False) for time in timetable]
    for minute in range(540 + n * t, -1, -1):
        queue = sorted(crew + [(minute, True)])
        for bus in range(540, 540 + n * t, t):
            riders = [person for person in queue[:m] if person[0] <= bus]
            if (minute, True) in riders:
                return "%02d:%02d" % divmod(minute, 60)
            del queue[:len(riders)]
