# verdict: runtime-error
def solution(priorities, location):
    queue, order = list(range(len(priorities))), []
    while location not in order:
        first = queue.pop(0)
        must_wait = max(priorities[other] for other in queue) > priorities[first]
        (queue if must_wait else order).append(first)
    return len(order)
