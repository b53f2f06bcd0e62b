# verdict: wrong-answer
from itertools import accumulate


def solution(board, skill):
    marks = [[0] * (len(board[0]) + 1) for _ in range(len(board) + 1)]
    for kind, r1, c1, r2, c2, degree in skill:
        amount = degree if kind == 2 else -degree
        marks[r1][c1] += amount
        marks[r1][c2 + 1] -= amount
        marks[r2 + 1][c1] -= amount
    changes = zip(*map(accumulate, zip(*map(accumulate, marks))))
    return sum(a + b > 0 for row, change in zip(board, changes) for a, b in zip(row, change))
