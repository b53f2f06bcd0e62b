# size: 9
from functools import cache


def solution(n, info):
    """Tries every number of arrows in every ring."""
    @cache
    def best(ring, arrows):
        if ring == 10:
            return 0, [arrows]
        choices = []
        for shot in range(arrows + 1):
            lead, lower = best(ring + 1, arrows - shot)
            if shot or info[ring]:
                lead += 10 - ring if shot > info[ring] else ring - 10
            choices.append((lead, lower + [shot]))
        return max(choices)

    lead, shots = best(0, n)
    return shots[::-1] if lead > 0 else [-1]
