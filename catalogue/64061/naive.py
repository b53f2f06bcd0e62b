# size: 20
def solution(board, moves):
    """Picks all dolls first, and then strikes out equal neighbours."""
    columns = [[doll for doll in column if doll] for column in zip(*board)]
    picked = [columns[move - 1].pop(0) for move in moves if columns[move - 1]]
    before = len(picked)
    while pairs := [i for i in range(len(picked) - 1) if picked[i] == picked[i + 1]]:
        del picked[pairs[0]:pairs[0] + 2]
    return before - len(picked)
