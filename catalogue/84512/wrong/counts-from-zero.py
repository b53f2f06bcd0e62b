# verdict: wrong-answer
from itertools import product


def solution(word):
    return sorted(w for n in range(1, 6) for w in product("AEIOU", repeat=n)).index(tuple(word))
