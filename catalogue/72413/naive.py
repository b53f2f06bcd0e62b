# size: 6
import heapq


def solution(n, s, a, b, fares):
    """Searches the pairs of points where the two can be, moving one of them or both."""
    roads = fares + [[d, c, f] for c, d, f in fares]
    waiting, seen = [(0, s, s)], set()
    while True:
        cost, one, other = heapq.heappop(waiting)
        if (one, other) == (a, b):
            return cost
        if (one, other) in seen:
            continue
        seen.add((one, other))
        for start, end, fare in roads:
            if start == one:
                heapq.heappush(waiting, (cost + fare, end, other))
            if start == other:
                heapq.heappush(waiting, (cost + fare, one, end))
            if start == one == other:
                heapq.heappush(waiting, (cost + fare, end, end))
