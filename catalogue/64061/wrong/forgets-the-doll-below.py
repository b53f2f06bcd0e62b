# verdict: wrong-answer
def solution(board, moves):
    columns = [[doll for doll in column if doll] for column in zip(*board)]
    last = burst = 0
    for move in moves:
        if columns[move - 1]:
            doll = columns[move - 1].pop(0)
            burst += 2 if doll == last else 0
            last = 0 if doll == last else doll
    return burst
