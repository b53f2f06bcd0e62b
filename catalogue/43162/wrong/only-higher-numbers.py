# verdict: wrong-answer
def solution(n, computers):
    seen = set()

    def visit(a):
        seen.add(a)
        for b in range(a + 1, n):
            if computers[a][b] and b not in seen:
                visit(b)
        return 1

    return sum(visit(a) for a in range(n) if a not in seen)
