# size: 8
from functools import lru_cache


def solution(n, costs):
    """Tries every order in which islands can be added to island 0."""
    @lru_cache(None)
    def rest(joined):
        return min((cost + rest(joined | {u, v}) for u, v, cost in costs
                    if (u in joined) != (v in joined)), default=0)

    return rest(frozenset([0]))
