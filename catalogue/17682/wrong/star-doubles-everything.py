# verdict: wrong-answer
import re


def solution(dartResult):
    total = 0
    for points, area, option in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        total += int(points) ** " SDT".index(area) * (-1 if option == "#" else 1)
        if option == "*":
            total *= 2
    return total
