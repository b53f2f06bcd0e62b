# verdict: wrong-answer
def solution(n, tops):
    ways = 1
    for top in tops:
        ways = ways * (3 + top) % 10007
    return ways
