# verdict: wrong-answer
def solution(n, results):
    def reached(boxer, side):
        return sum(1 + reached(match[1 - side], side) for match in results if match[side] == boxer)

    return sum(reached(boxer, 0) + reached(boxer, 1) == n - 1 for boxer in range(1, n + 1))
