# verdict: wrong-answer
from collections import Counter
from math import prod


def solution(clothes):
    return prod(count + 1 for count in Counter(kind for _, kind in clothes).values())
