# verdict: wrong-answer
def solution(triangle):
    total, at = triangle[0][0], 0
    for row in triangle[1:]:
        at += row[at + 1] > row[at]
        total += row[at]
    return total
