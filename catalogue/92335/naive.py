# size: 24
import re
from math import isqrt


def written(n, k):
    return written(n // k, k) + str(n % k) if n else ""


def solution(n, k):
    """Finds the pieces in the written number, and lists the small divisors of each."""
    pieces = [int(piece) for piece in re.findall("[1-9]+", written(n, k))]
    return sum(p > 1 and [d for d in range(1, isqrt(p) + 1) if p % d == 0] == [1] for p in pieces)
