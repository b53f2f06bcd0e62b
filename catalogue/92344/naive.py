# size: 10
def solution(board, skill):
    """Holds every skill against every building."""
    standing = 0
    for y, row in enumerate(board):
        for x, durability in enumerate(row):
            for kind, r1, c1, r2, c2, degree in skill:
                if r1 <= y <= r2 and c1 <= x <= c2:
                    durability += degree if kind == 2 else -degree
            standing += durability >= 1
    return standing
