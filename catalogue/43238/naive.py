# size: 12
from fractions import Fraction


def solution(n, times):
    """Skips to just before perfect sharing would end, and sends the rest in one by one."""
    now = (n - 1) // sum(Fraction(1, time) for time in times)
    seen = [now // time for time in times]
    while sum(seen) < n:
        now, officer = min(((seen[i] + 1) * time, i) for i, time in enumerate(times))
        seen[officer] += 1
    return now
