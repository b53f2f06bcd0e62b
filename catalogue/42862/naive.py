# size: 12
from itertools import product


def solution(n, lost, reserve):
    """Tries both directions for every spare."""
    needy = set(lost) - set(reserve)
    choices = [(lender - 1, lender + 1) for lender in reserve if lender not in lost]
    return n - min(len(needy - set(helped)) for helped in product(*choices))
