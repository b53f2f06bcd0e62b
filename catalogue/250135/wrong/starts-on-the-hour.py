# verdict: wrong-answer
def solution(h1, m1, s1, h2, m2, s2):
    def alarms(until):
        return until * 708 // 43200 + until * 719 // 43200 - until // 43200

    start, end = h1 * 3600 + m1 * 60 + s1, h2 * 3600 + m2 * 60 + s2
    return alarms(end) - alarms(start) + (start in (0, 43200))
