# verdict: wrong-answer
def solution(n, computers):
    return n - sum(computers[a][b] for a in range(n) for b in range(a))
