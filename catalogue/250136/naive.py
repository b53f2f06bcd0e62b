# size: 8
def solution(land):
    """For each column, grows the set of reached cells until it grows no more."""
    oil = {(y, x) for y, row in enumerate(land) for x, cell in enumerate(row) if cell}
    best = 0
    for column in range(len(land[0])):
        reached, grown = set(), {(y, x) for y, x in oil if x == column}
        while grown != reached:
            reached = grown
            grown = oil & {cell for y, x in reached
                           for cell in ((y, x), (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))}
        best = max(best, len(reached))
    return best
