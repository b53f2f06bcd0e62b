# size: 24
def solution(h1, m1, s1, h2, m2, s2):
    """Moves the hands second by second on a dial of 43,200 marks."""
    start, end = h1 * 3600 + m1 * 60 + s1, h2 * 3600 + m2 * 60 + s2
    alarms = 0
    for now in range(start, end + 1):
        to_hour, to_minute = (now - now * 720) % 43200, (now * 12 - now * 720) % 43200
        alarms += to_hour == 0 or to_minute == 0
        if now < end:
            alarms += (0 < to_hour < 720 - 1) + (0 < to_minute < 720 - 12)
    return alarms
