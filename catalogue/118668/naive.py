# size: 9
from collections import defaultdict
from itertools import count


def solution(alp, cop, problems):
    """Lists every pair of skills that one can have at each moment."""
    skills_at = defaultdict(set, {0: {(alp, cop)}})
    for now in count():
        for a, c in skills_at[now]:
            solvable = [p for p in problems if a >= p[0] and c >= p[1]]
            if solvable == problems:
                return now
            skills_at[now + 1] |= {(a + 1, c), (a, c + 1)}
            for _, _, more_a, more_c, cost in solvable:
                skills_at[now + cost].add((a + more_a, c + more_c))
