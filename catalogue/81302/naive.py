# size: 24
from itertools import combinations


def is_safe(room):
    """Looks at the rectangle between each two people."""
    people = [(r, c) for r in range(5) for c in range(5) if room[r][c] == "P"]
    for (r1, c1), (r2, c2) in combinations(people, 2):
        distance = abs(r1 - r2) + abs(c1 - c2)
        between = "".join(row[min(c1, c2):max(c1, c2) + 1] for row in room[r1:r2 + 1])
        if distance == 1 or (distance == 2 and between.count("X") != len(between) - 2):
            return False
    return True


def solution(places):
    return [int(is_safe(room)) for room in places]
