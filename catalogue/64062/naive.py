# size: 24
def solution(stones, k):
    """Measures the jumps of each friend who is the last to step on some stone."""
    def can_cross(friend):
        steps = [-1] + [i for i, stone in enumerate(stones) if stone >= friend] + [len(stones)]
        return all(after - before <= k for before, after in zip(steps, steps[1:]))

    return max(filter(can_cross, stones))
