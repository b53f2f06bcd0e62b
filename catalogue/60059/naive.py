# size: 4
def solution(key, lock):
    """As complex numbers: some bump must go into the first hole, which fixes the shift."""
    cells = {complex(r, c): cell for r, row in enumerate(lock) for c, cell in enumerate(row)}
    holes = {place for place, cell in cells.items() if cell == 0}
    bumps = [complex(r, c) for r, row in enumerate(key) for c, cell in enumerate(row) if cell]
    if not holes:
        return True
    hole = next(iter(holes))
    return any({(bump - chosen) * turn + hole for bump in bumps} & set(cells) == holes
               for chosen in bumps for turn in (1, 1j, -1, -1j))
