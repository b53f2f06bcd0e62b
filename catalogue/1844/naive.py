# size: 10
def solution(maps):
    """Shortens the way to each cell until nothing changes."""
    cells = [(y, x) for y, row in enumerate(maps) for x, free in enumerate(row) if free]
    far = len(cells) + 1
    best, before = {(0, 0): 1}, None
    while best != before:
        before = dict(best)
        for y, x in cells[1:]:
            around = [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
            best[y, x] = min(far, 1 + min(best.get(cell, far) for cell in around))
    return best[cells[-1]] if best[cells[-1]] < far else -1
