# verdict: wrong-answer
def solution(n, results):
    return sum(sum(boxer in match for match in results) == n - 1 for boxer in range(1, n + 1))
