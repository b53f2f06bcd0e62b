# verdict: wrong-answer
def solution(n, costs):
    touched, total = set(), 0
    for u, v, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if u not in touched or v not in touched:
            touched |= {u, v}
            total += cost
    return total
