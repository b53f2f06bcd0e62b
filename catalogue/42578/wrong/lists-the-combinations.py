# verdict: time-limit
from collections import Counter
from itertools import combinations
from math import prod


def solution(clothes):
    counts = list(Counter(kind for _, kind in clothes).values())
    return sum(prod(worn) for n in range(len(counts)) for worn in combinations(counts, n + 1))
