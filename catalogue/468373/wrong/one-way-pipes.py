# verdict: wrong-answer
def solution(n, infection, edges, k):
    def spread(sick, kind):
        for x, y, t in sorted(edges):
            if t == kind and x in sick:
                sick |= {y}
        return sick

    states = {frozenset([infection])}
    for _ in range(k):
        states = {spread(sick, kind) for sick in states for kind in (1, 2, 3)}
    return max(map(len, states))
