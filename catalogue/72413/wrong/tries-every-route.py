# verdict: time-limit
def solution(n, s, a, b, fares):
    roads = fares + [[d, c, f] for c, d, f in fares]

    def least(at, goal, seen):
        if at == goal:
            return 0
        return min((f + least(d, goal, seen | {at}) for c, d, f in roads
                    if c == at and d not in seen), default=10**9)

    return min(sum(least(k, end, set()) for end in (s, a, b)) for k in range(1, n + 1))
