# verdict: wrong-answer
def solution(n, infection, edges, k):
    def spread(sick, kind):
        for _ in range(n):
            sick = sick.union(*({x, y} for x, y, t in edges if t == kind and {x, y} & sick))
        return sick

    sick = {infection}
    for _ in range(k):
        sick = max((spread(sick, kind) for kind in (1, 2, 3)), key=len)
    return len(sick)
