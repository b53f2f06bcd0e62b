# verdict: wrong-answer
from itertools import groupby


def solution(s):
    lengths = [len(s)]
    for unit in range(1, len(s) // 2):
        pieces = [s[at:at + unit] for at in range(0, len(s), unit)]
        runs = [(piece, len(list(run))) for piece, run in groupby(pieces)]
        lengths.append(sum(len(piece) + (n > 1) * len(str(n)) for piece, n in runs))
    return min(lengths)
