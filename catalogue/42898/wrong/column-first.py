# verdict: wrong-answer
def solution(m, n, puddles):
    paths = [0, 1] + [0] * (m - 1)
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            paths[x] = 0 if [y, x] in puddles else paths[x] + paths[x - 1]
    return paths[m] % 1000000007
