# size: 4
from itertools import product


def solution(word):
    """Counts the words that are not after this one."""
    return sum("".join(other) <= word
               for length in range(1, 6) for other in product("AEIOU", repeat=length))
