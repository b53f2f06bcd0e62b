# verdict: wrong-answer
def solution(m, n, board):
    gone = set()
    for r in range(m - 1):
        for c in range(n - 1):
            if board[r][c:c + 2] == board[r + 1][c:c + 2] == board[r][c] * 2:
                gone |= {(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)}
    return len(gone)
