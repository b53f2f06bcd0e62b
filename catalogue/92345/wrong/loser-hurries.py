# verdict: wrong-answer
def solution(board, aloc, bloc):
    def play(free, mover, other):
        if mover not in free:
            return 0
        ends = [1 + play(free - {mover}, other, to)
                for to in (mover + 1, mover - 1, mover + 1j, mover - 1j) if to in free]
        wins = [moves for moves in ends if moves % 2]
        return min(wins) if wins else min(ends, default=0)

    cells = {complex(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell}
    return play(cells, complex(*aloc), complex(*bloc))
