# verdict: time-limit
def solution(n, path, order):
    neighbours = [[] for _ in range(n)]
    for a, b in path:
        neighbours[a].append(b)
        neighbours[b].append(a)
    waits_for = {later: earlier for earlier, later in order}
    known = set()
    while 0 not in waits_for:
        seen, waiting = {0}, [0]
        while waiting:
            for room in neighbours[waiting.pop()]:
                if room not in seen and (room not in waits_for or waits_for[room] in known):
                    seen.add(room)
                    waiting.append(room)
        if seen == known:
            break
        known = seen
    return len(known) == n
