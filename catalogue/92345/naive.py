# size: 3
from itertools import count


def steps(free, at):
    return [at + way for way in (1, -1, 1j, -1j) if at in free and at + way in free]


def ends_within(free, mover, other, moves):
    """With an odd number, whether the mover can force a win. With an even one, must lose."""
    if moves == 0:
        return not steps(free, mover)
    outcomes = (ends_within(free - {mover}, other, to, moves - 1) for to in steps(free, mover))
    return any(outcomes) if moves % 2 else all(outcomes)


def solution(board, aloc, bloc):
    """Finds the first deadline by which one of the players can force a win."""
    free = {complex(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell}
    return next(k for k in count() if ends_within(free, complex(*aloc), complex(*bloc), k))
