# verdict: runtime-error
def solution(alp, cop, problems):
    top_a, top_c = (max(p[i] for p in problems) for i in (0, 1))
    steps = problems + [[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]]
    best = [[999] * (top_c + 1) for _ in range(top_a + 1)]
    best[alp][cop] = 0
    for a in range(alp, top_a + 1):
        for c in range(cop, top_c + 1):
            for need_a, need_c, more_a, more_c, cost in steps:
                x, y = min(a + more_a, top_a), min(c + more_c, top_c)
                if a >= need_a and c >= need_c:
                    best[x][y] = min(best[x][y], best[a][c] + cost)
    return best[-1][-1]
