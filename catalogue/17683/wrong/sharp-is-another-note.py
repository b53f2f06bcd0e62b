# verdict: wrong-answer
import re


def solution(m, musicinfos):
    best, longest = "(None)", 0
    for info in musicinfos:
        start, end, title, score = info.split(",")
        minutes = (int(end[:2]) - int(start[:2])) * 60 + int(end[3:]) - int(start[3:])
        if minutes > longest and m in "".join((re.findall(".#?", score) * minutes)[:minutes]):
            best, longest = title, minutes
    return best
