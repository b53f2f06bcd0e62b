# verdict: wrong-answer
from itertools import combinations


def is_safe(room):
    people = [(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"]
    for (r1, c1), (r2, c2) in combinations(people, 2):
        between = "".join(row[min(c1, c2):max(c1, c2) + 1] for row in room[r1:r2 + 1])
        if r2 - r1 + abs(c1 - c2) <= 2 and "X" not in between:
            return False
    return True


def solution(places):
    return [int(is_safe(room)) for room in places]
