# verdict: wrong-answer
def solution(board):
    left = {}
    for r, row in enumerate(board):
        for c, block in enumerate(row):
            if block:
                left.setdefault(block, []).append((r, c))
    for block, cells in left.items():
        rows, columns = map(set, zip(*cells))
        bottom = max(rows)
        if all(board[bottom][c] == block and all(row[c] in (0, block) for row in board[:bottom])
               for c in columns):
            return 1 + solution([[0 if x == block else x for x in row] for row in board])
    return 0
