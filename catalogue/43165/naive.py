# size: 9
from itertools import product


def solution(numbers, target):
    """Tries every choice of signs."""
    return sum(sum(terms) == target for terms in product(*[(x, -x) for x in numbers]))
