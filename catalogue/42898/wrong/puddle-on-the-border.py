# verdict: wrong-answer
def solution(m, n, puddles):
    paths = [0] * (m + 1)
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if [x, y] in puddles:
                paths[x] = 0
            else:
                paths[x] = 1 if x == 1 or y == 1 else paths[x] + paths[x - 1]
    return paths[m] % 1000000007
