# size: 9
def solution(n, weak, dist):
    """Sends the best walkers, each from every metre of the wall, and keeps what may be left."""
    lefts = {frozenset(weak)}
    for count, walk in enumerate(sorted(dist, reverse=True), 1):
        seen = {frozenset(point for point in weak if (point - start) % n <= walk)
                for start in range(n)}
        lefts = {left - points for left in lefts for points in seen}
        if frozenset() in lefts:
            return count
    return -1
