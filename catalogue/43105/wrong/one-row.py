# verdict: wrong-answer
def solution(triangle):
    best = 0
    for above, row in zip(triangle, triangle[1:]):
        for at in range(len(row)):
            row[at] += max(above[max(at - 1, 0):at + 1])
            best = max(best, row[at])
    return best
