# size: 4
def solution(board):
    """Cells are complex numbers, so a turn multiplies the robot's arm by i or -i."""
    free = {complex(r, c) for r, row in enumerate(board) for c, wall in enumerate(row) if not wall}
    goal = (len(board) - 1) * (1 + 1j)
    poses, seconds = {(0, 1j), (1j, 0)}, 0
    while all(head != goal for head, _ in poses):
        for a, b in list(poses):
            moves = [(a + step, b + step) for step in (1, -1, 1j, -1j)]
            moves += [(a, a + (b - a) * i) for i in (1j, -1j) if b + (b - a) * i in free]
            for c, d in moves:
                if c in free and d in free:
                    poses |= {(c, d), (d, c)}
        seconds += 1
    return seconds
