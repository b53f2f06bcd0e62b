# verdict: runtime-error
import re


def solution(dartResult):
    scores = []
    for points, area, option in re.findall(r"(\d+)([SDT])([*#]?)", dartResult):
        scores.append(int(points) ** " SDT".index(area) * (-1 if option == "#" else 1))
        if option == "*":
            scores[-1] *= 2
            scores[-2] *= 2
    return sum(scores)
