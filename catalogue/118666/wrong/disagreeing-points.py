# verdict: wrong-answer
def solution(survey, choices):
    points = dict.fromkeys("RTCFJMAN", 0)
    for pair, choice in zip(survey, choices):
        points[pair[choice > 4]] += choice % 4
    return "".join(a if points[a] >= points[b] else b for a, b in ["RT", "CF", "JM", "AN"])
