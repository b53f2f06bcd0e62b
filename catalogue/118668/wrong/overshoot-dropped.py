# verdict: wrong-answer
def solution(alp, cop, problems):
    top_a, top_c = (max(p[i] for p in problems) for i in (0, 1))
    alp, cop = min(alp, top_a), min(cop, top_c)
    steps = problems + [[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]]
    best = [[999] * (top_c + 1) for _ in range(top_a + 1)]
    best[alp][cop] = 0
    for a in range(alp, top_a + 1):
        for c in range(cop, top_c + 1):
            for need_a, need_c, more_a, more_c, cost in steps:
                x, y = a + more_a, c + more_c
                if a >= need_a and c >= need_c and x <= top_a and y <= top_c:
                    best[x][y] = min(best[x][y], best[a][c] + cost)
    return best[-1][-1]
