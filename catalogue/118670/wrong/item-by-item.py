# verdict: time-limit
def solution(rc, operations):
    bottom, right = len(rc) - 1, len(rc[0]) - 1
    border = [(0, c) for c in range(right)] + [(r, right) for r in range(bottom)]
    border += [(bottom - r, right - c) for r, c in border]
    for operation in operations:
        if operation == "ShiftRow":
            rc.insert(0, rc.pop())
        else:
            carried = rc[1][0]
            for r, c in border:
                rc[r][c], carried = carried, rc[r][c]
    return rc
