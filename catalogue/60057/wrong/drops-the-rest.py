# verdict: wrong-answer
from itertools import groupby


def solution(s):
    lengths = [len(s)]
    for unit in range(1, len(s) // 2 + 1):
        pieces = [s[at:at + unit] for at in range(0, len(s) - unit + 1, unit)]
        counts = [len(list(run)) for _, run in groupby(pieces)]
        lengths.append(sum(unit + (n > 1) * len(str(n)) for n in counts))
    return min(lengths)
