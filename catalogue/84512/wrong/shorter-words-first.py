# verdict: wrong-answer
from itertools import product


def solution(word):
    return [w for n in range(6) for w in product("AEIOU", repeat=n)].index(tuple(word))
