# verdict: wrong-answer
def solution(m, n, board):
    blocks = {(r, c): board[r][c] for r in range(m) for c in range(n)}
    while True:
        squares = [[(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)] for r, c in blocks]
        gone = {cell for four in squares if len(set(map(blocks.get, four))) == 1 for cell in four}
        if not gone:
            return m * n - len(blocks)
        for cell in gone:
            del blocks[cell]
        for r, c in sorted(blocks, reverse=True):
            if r + 1 < m and (r + 1, c) not in blocks:
                blocks[r + 1, c] = blocks.pop((r, c))
