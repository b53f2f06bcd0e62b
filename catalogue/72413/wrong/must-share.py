# verdict: wrong-answer
def solution(n, s, a, b, fares):
    costs = [[0 if point == end else 10**9 for point in range(n + 1)] for end in (s, a, b)]
    for cost in costs * n:
        for c, d, f in fares:
            cost[c], cost[d] = min(cost[c], cost[d] + f), min(cost[d], cost[c] + f)
    totals = [sum(three) for three in zip(*costs)]
    return min(totals[1:s] + totals[s + 1:])
