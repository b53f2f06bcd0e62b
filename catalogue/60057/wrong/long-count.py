# verdict: wrong-answer
from itertools import groupby


def solution(s):
    lengths = []
    for unit in range(1, len(s) + 1):
        pieces = [s[at:at + unit] for at in range(0, len(s), unit)]
        lengths.append(sum(len(piece) + (len(list(run)) > 1) for piece, run in groupby(pieces)))
    return min(lengths)
