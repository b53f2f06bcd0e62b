# verdict: wrong-answer
def forms_of(grid, value):
    cells = {(y, x) for y, row in enumerate(grid) for x, it in enumerate(row) if it == value}
    while cells:
        piece = [cells.pop()]
        for y, x in piece:
            near = cells & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            cells -= near
            piece += near
        forms = []
        for turn in range(8):
            top, left = min(piece)
            forms.append(sorted((y - top, x - left) for y, x in piece))
            piece = [(x, y) if turn == 3 else (x, -y) for y, x in piece]
        yield forms


def solution(game_board, table):
    holes = [forms[0] for forms in forms_of(game_board, 0)]
    filled = 0
    for forms in forms_of(table, 1):
        fitting = [hole for hole in holes if hole in forms]
        for hole in fitting[:1]:
            holes.remove(hole)
            filled += len(hole)
    return filled
