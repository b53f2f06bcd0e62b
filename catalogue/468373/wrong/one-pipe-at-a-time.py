# verdict: wrong-answer
def solution(n, infection, edges, k):
    states = {frozenset([infection])}
    for _ in range(k):
        states = {sick.union(*({x, y} for x, y, t in edges if t == kind and {x, y} & sick))
                  for sick in states for kind in (1, 2, 3)}
    return max(map(len, states))
