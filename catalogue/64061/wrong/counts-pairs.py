# verdict: wrong-answer
def solution(board, moves):
    columns = [[doll for doll in column if doll] for column in zip(*board)]
    basket, burst = [], 0
    for move in moves:
        if columns[move - 1]:
            basket.append(columns[move - 1].pop(0))
            if len(basket) > 1 and basket[-1] == basket[-2]:
                del basket[-2:]
                burst += 1
    return burst
