# verdict: wrong-answer
from heapq import heappop, heappush


def solution(n, start, end, roads, traps):
    times = {(p, q): s for p, q, s in roads}
    heap, seen = [(0, start, frozenset())], set()
    while heap:
        time, room, sprung = heappop(heap)
        if room == end:
            return time
        if (room, sprung) in seen:
            continue
        seen.add((room, sprung))
        for (p, q), s in times.items():
            if (p in sprung) != (q in sprung):
                p, q = q, p
            if p == room:
                heappush(heap, (time + s, q, sprung ^ {q} if q in traps else sprung))
    return -1
