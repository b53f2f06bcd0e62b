# verdict: wrong-answer
def solution(relation):
    width = len(relation[0])
    return sum(len({tuple(row[c] for c in range(width) if key >> c & 1) for row in relation})
               == len(relation) for key in range(1, 1 << width))
