# verdict: wrong-answer
def solution(triangle):
    for above, row in zip(triangle, triangle[1:]):
        for at in range(len(row)):
            row[at] += max(above[at - 1], above[min(at, len(above) - 1)])
    return max(triangle[-1])
