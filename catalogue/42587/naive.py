# size: 24
def solution(priorities, location):
    """Turns the queue as the rules say."""
    queue, order = list(range(len(priorities))), []
    while queue:
        first = queue.pop(0)
        must_wait = any(priorities[other] > priorities[first] for other in queue)
        (queue if must_wait else order).append(first)
    return order.index(location) + 1
