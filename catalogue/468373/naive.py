# size: 14
from itertools import groupby, product


def solution(n, infection, edges, k):
    """A culture is infected if the runs of types on its path come in order among the actions."""
    paths = {infection: []}
    for _ in range(n):
        for x, y, kind in edges:
            for near, far in (x, y), (y, x):
                if near in paths and far not in paths:
                    paths[far] = paths[near] + [kind]

    def reaches(actions, path):
        left = iter(actions)
        return all(kind in left for kind, _ in groupby(path))

    return max(sum(reaches(actions, path) for path in paths.values())
               for actions in product((1, 2, 3), repeat=k))
