# size: 8
def seconds_of(clock):
    return int(clock[:2]) * 3600 + int(clock[3:5]) * 60 + int(clock[6:])


def solution(play_time, adv_time, logs):
    """Adds up the overlaps with all views, for every start that can have one."""
    length = seconds_of(adv_time)
    views = [(seconds_of(log[:8]), seconds_of(log[9:])) for log in logs]

    def watched(at):
        return sum(max(0, min(end, at + length) - max(start, at)) for start, end in views)

    starts = range(max(0, min(views)[0] - length), seconds_of(play_time) - length + 1)
    best = max(starts, key=watched)
    return f"{best // 3600:02}:{best // 60 % 60:02}:{best % 60:02}"
