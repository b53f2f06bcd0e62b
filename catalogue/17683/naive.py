# size: 8
import re


def solution(m, musicinfos):
    """Compares the melody, note by note, from every minute of every broadcast."""
    melody = re.findall(".#?", m)
    found = []
    for place, info in enumerate(musicinfos):
        start, end, title, score = info.split(",")
        minutes = (int(end[:2]) - int(start[:2])) * 60 + int(end[3:]) - int(start[3:])
        notes = re.findall(".#?", score)
        for first in range(minutes - len(melody) + 1):
            if all(notes[at % len(notes)] == note for at, note in enumerate(melody, first)):
                found.append((-minutes, place, title))
    return min(found)[2] if found else "(None)"
