# size: 7
def solution(people, limit):
    """Tries every partner, and none, for the first person."""
    if not people:
        return 0
    first, *rest = people
    choices = [rest] + [rest[:i] + rest[i + 1:] for i, w in enumerate(rest) if first + w <= limit]
    return 1 + min(solution(left, limit) for left in choices)
