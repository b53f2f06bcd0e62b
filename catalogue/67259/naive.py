# size: 7
def solution(board):
    """Lays whole straight stretches, each with a corner, until nothing gets cheaper."""
    side = len(board)
    costs, before = {(0, 0): -500}, None
    while costs != before:
        before = dict(costs)
        for (row, column), start in before.items():
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                r, c, cost = row + down, column + right, start + 600
                while 0 <= r < side and 0 <= c < side and board[r][c] == 0:
                    costs[r, c] = min(cost, costs.get((r, c), cost))
                    r, c, cost = r + down, c + right, cost + 100
    return costs[side - 1, side - 1]
