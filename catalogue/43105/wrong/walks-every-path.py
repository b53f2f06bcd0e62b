# verdict: time-limit
def solution(triangle, row=0, at=0):
    if row == len(triangle):
        return 0
    return triangle[row][at] + max(solution(triangle, row + 1, at),
                                   solution(triangle, row + 1, at + 1))
