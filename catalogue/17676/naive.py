# size: 8
from collections import Counter
from decimal import Decimal


def solution(lines):
    """Marks every millisecond at which a second that meets the request can begin."""
    met = Counter()
    for line in lines:
        _, clock, duration = line.split()
        hours, minutes, seconds = map(Decimal, clock.split(":"))
        end = int((hours * 3600 + minutes * 60 + seconds) * 1000)
        moments = [end - back for back in range(int(Decimal(duration[:-1]) * 1000))]
        met.update(set(moments) | {moments[-1] - back for back in range(1000)})
    return max(met.values())
