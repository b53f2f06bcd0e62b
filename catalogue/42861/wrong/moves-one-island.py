# verdict: wrong-answer
def solution(n, costs):
    group, total = list(range(n)), 0
    for u, v, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if group[u] != group[v]:
            group[v] = group[u]
            total += cost
    return total
