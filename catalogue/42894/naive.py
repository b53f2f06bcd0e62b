# size: 6
def solution(board):
    """Blackens all that is open to the sky, and looks for a box of one block and two blacks."""
    n = len(board)
    seen = [[board[r][c] or (0 if any(row[c] for row in board[:r]) else -1) for c in range(n)]
            for r in range(n)]
    for height, width in (2, 3), (3, 2):
        for r in range(n - height + 1):
            for c in range(n - width + 1):
                box = sorted(x for row in seen[r:r + height] for x in row[c:c + width])
                if box[5] > 0 and box == [-1] * 2 + [box[5]] * 4:
                    return 1 + solution([[0 if x == box[5] else x for x in row] for row in board])
    return 0
