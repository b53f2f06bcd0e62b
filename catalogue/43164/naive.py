# size: 8
def routes(at, tickets):
    if not tickets:
        yield [at]
    for i, (start, end) in enumerate(tickets):
        if start == at:
            for rest in routes(end, tickets[:i] + tickets[i + 1:]):
                yield [at] + rest


def solution(tickets):
    """Lists every route."""
    return min(routes("ICN", tickets))
