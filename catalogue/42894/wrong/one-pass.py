# verdict: wrong-answer
def solution(board):
    left = {}
    for r, row in enumerate(board):
        for c, block in enumerate(row):
            if block:
                left.setdefault(block, []).append((r, c))
    count = len(left)
    for block, cells in list(left.items()):
        rows, columns = map(set, zip(*cells))
        if all(board[r][c] == block or not any(row[c] in left for row in board[:r + 1])
               for r in rows for c in columns):
            del left[block]
    return count - len(left)
