# size: 6
from itertools import combinations


def solution(cost, hint):
    """Prices every set of bundles from scratch."""
    totals = []
    for count in range(len(cost)):
        for bought in combinations(hint, count):
            held = [stage for bundle in bought for stage in bundle[1:]]
            solving = sum(min(row[:held.count(i) + 1]) for i, row in enumerate(cost, 1))
            totals.append(solving + sum(bundle[0] for bundle in bought))
    return min(totals)
