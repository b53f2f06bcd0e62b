# size: 7
from itertools import combinations


def solution(diffs, times, limit):
    """The mistakes on any set of puzzles must fit in the spare time, which bounds the level."""
    spare, level = limit - sum(times), 1
    puzzles = [(diffs[i], times[i] + times[i - 1]) for i in range(1, len(diffs))]
    for size in range(1, len(diffs)):
        for some in combinations(puzzles, size):
            excess = sum(diff * cost for diff, cost in some) - spare
            level = max(level, -(-excess // sum(cost for _, cost in some)))
    return level
