# verdict: wrong-answer
def solution(maps):
    reached = {(-1, 0)}
    for y, row in enumerate(maps):
        for x, free in enumerate(row):
            if free and ((y - 1, x) in reached or (y, x - 1) in reached):
                reached.add((y, x))
    return y + x + 1 if (y, x) in reached else -1
