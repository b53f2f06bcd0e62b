# verdict: wrong-answer
import re


def solution(files):
    parts = [re.match(r"(\D+)(\d+)(.*)", name).groups() for name in files]
    parts.sort(key=lambda part: (part[0].lower(), int(part[1]), part[2]))
    return ["".join(part) for part in parts]
