# size: 6
def solution(n, start, end, roads, traps):
    """Really turns the roads round, and goes on from each maze that is reached sooner."""
    first = (start, tuple(map(tuple, roads)))
    times, todo = {first: 0}, [first]
    for room, maze in todo:
        for tail, head, time in maze:
            if tail != room:
                continue
            turned = tuple((q, p, s) if head in traps and head in (p, q) else (p, q, s)
                           for p, q, s in maze)
            total = times[room, maze] + time
            if total < times.get((head, turned), total + 1):
                times[head, turned] = total
                todo.append((head, turned))
    return min(time for (room, _), time in times.items() if room == end)
