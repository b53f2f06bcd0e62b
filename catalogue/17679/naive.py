# size: 10
def solution(m, n, board):
    """Keeps only the blocks, by their cells, and drops them one step at a time."""
    blocks = {(r, c): board[r][c] for r in range(m) for c in range(n)}
    while True:
        squares = [[(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)] for r, c in blocks]
        gone = {cell for four in squares if len(set(map(blocks.get, four))) == 1 for cell in four}
        if not gone:
            return m * n - len(blocks)
        for cell in gone:
            del blocks[cell]
        while loose := [(r, c) for r, c in blocks if r + 1 < m and (r + 1, c) not in blocks]:
            for r, c in loose:
                blocks[r + 1, c] = blocks.pop((r, c))
