# size: 40
from itertools import combinations
from math import comb


def solution(m, n, puddles):
    """Counts the paths through each set of puddles, and includes and excludes them in turn."""
    total = 0
    for count in range(len(puddles) + 1):
        for chosen in combinations(sorted(puddles), count):
            stops = [(1, 1), *chosen, (m, n)]
            paths = (-1) ** count
            for (x, y), (u, v) in zip(stops, stops[1:]):
                paths *= comb(u - x + v - y, u - x) if v >= y else 0
            total += paths
    return total % 1000000007
