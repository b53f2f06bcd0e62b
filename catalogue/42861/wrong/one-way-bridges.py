# verdict: wrong-answer
def solution(n, costs):
    joined, total = {0}, 0
    while ways := [(cost, v) for u, v, cost in costs if u in joined and v not in joined]:
        cost, island = min(ways)
        joined.add(island)
        total += cost
    return total
