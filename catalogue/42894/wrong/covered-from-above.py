# verdict: wrong-answer
def solution(board):
    left = {}
    for r, row in enumerate(board):
        for c, block in enumerate(row):
            if block:
                left.setdefault(block, []).append((r, c))
    for block, cells in left.items():
        rows, columns = map(set, zip(*cells))
        if all(board[r][c] == block or not (board[r][c] or r and board[r - 1][c])
               for r in rows for c in columns):
            return 1 + solution([[0 if x == block else x for x in row] for row in board])
    return 0
