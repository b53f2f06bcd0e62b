# verdict: time-limit
def solution(m, n, puddles):
    def paths(x, y):
        if x > m or y > n or [x, y] in puddles:
            return 0
        return 1 if (x, y) == (m, n) else paths(x + 1, y) + paths(x, y + 1)

    return paths(1, 1) % 1000000007
