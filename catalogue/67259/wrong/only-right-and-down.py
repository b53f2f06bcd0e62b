# verdict: wrong-answer
def solution(board):
    far = 10 ** 9
    across, down = {(0, 0): 0}, {(0, 0): 0}
    for r, row in enumerate(board):
        for c, wall in enumerate(row):
            if r + c and not wall:
                across[r, c] = min(across.get((r, c - 1), far), down.get((r, c - 1), far) + 500) + 100
                down[r, c] = min(down.get((r - 1, c), far), across.get((r - 1, c), far) + 500) + 100
    return min(across[r, c], down[r, c])
