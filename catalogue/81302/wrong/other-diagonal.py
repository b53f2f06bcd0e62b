# verdict: wrong-answer
from itertools import combinations


def is_safe(room):
    people = [(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"]
    for (r1, c1), (r2, c2) in combinations(people, 2):
        between = "".join(row[c1:c2 + 1] for row in room[r1:r2 + 1])
        if c1 <= c2 and r2 - r1 + c2 - c1 <= 2 and (between == "PP" or "O" in between):
            return False
    return True


def solution(places):
    return [int(is_safe(room)) for room in places]
