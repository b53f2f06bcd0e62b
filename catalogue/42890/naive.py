# size: 12
from itertools import combinations


def solution(relation):
    """Cuts the table down to each set of columns, the smaller sets first."""
    width = len(relation[0])
    keys = []
    for size in range(1, width + 1):
        for columns in combinations(range(width), size):
            rows = {tuple(row[c] for c in columns) for row in relation}
            if len(rows) == len(relation) and not any(key <= set(columns) for key in keys):
                keys.append(set(columns))
    return len(keys)
