# size: 5
from itertools import permutations


def solution(numbers):
    """Tries every order."""
    return str(max(int("".join(order)) for order in permutations(map(str, numbers))))
