# size: 7
def cells_of(grid, value):
    return {complex(y, x) for y, row in enumerate(grid) for x, it in enumerate(row) if it == value}


def with_neighbours(cells):
    return {cell + step for cell in cells for step in (0, 1, -1, 1j, -1j)}


def solution(game_board, table):
    """Tries each piece at every place and in every direction, and looks for gaps beside it."""
    empty, blocks = cells_of(game_board, 0), cells_of(table, 1)
    filled = 0
    while blocks:
        handle = next(iter(blocks))
        piece = {handle}
        for _ in range(5):
            piece = with_neighbours(piece) & blocks
        blocks -= piece
        for laid in [{place + (cell - handle) * turn for cell in piece}
                     for place in empty for turn in (1, -1, 1j, -1j)]:
            if with_neighbours(laid) & empty == laid:
                empty -= laid
                filled += len(laid)
                break
    return filled
