# verdict: wrong-answer
import re


def notes_of(text):
    return re.sub("(.)#", lambda sharp: sharp[1].lower(), text)


def solution(m, musicinfos):
    best, longest = "(None)", 0
    for info in musicinfos:
        start, end, title, score = info.split(",")
        minutes = (int(end[:2]) - int(start[:2])) * 60 + int(end[3:]) - int(start[3:])
        if minutes >= longest and notes_of(m) in (notes_of(score) * minutes)[:minutes]:
            best, longest = title, minutes
    return best
