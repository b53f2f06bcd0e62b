# verdict: time-limit
def solution(alp, cop, problems):
    top_a, top_c = (max(p[i] for p in problems) for i in (0, 1))
    best = max(top_a - alp, 0) + max(top_c - cop, 0)
    ways = [(alp, cop, 0)]
    while ways:
        a, c, time = ways.pop()
        if a >= top_a and c >= top_c:
            best = min(best, time)
        for need_a, need_c, more_a, more_c, cost in problems + [[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]]:
            if a >= need_a and c >= need_c and time + cost < best:
                ways.append((a + more_a, c + more_c, time + cost))
    return best
