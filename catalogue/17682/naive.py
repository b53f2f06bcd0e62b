# size: 24
import re


def solution(dartResult):
    """Scores each throw by itself, looking ahead for a star."""
    throws = re.findall(r"(\d+)([SDT])([*#]?)", dartResult)
    total = 0
    for i, (points, area, option) in enumerate(throws):
        stars = sum(throw[2] == "*" for throw in throws[i:i + 2])
        sign = -1 if option == "#" else 1
        total += sign * 2 ** stars * int(points) ** " SDT".index(area)
    return total
