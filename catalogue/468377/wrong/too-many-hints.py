# verdict: runtime-error
def solution(cost, hint, stage=0, held=()):
    here = cost[stage][held.count(stage + 1)]
    if stage == len(hint):
        return here
    price, *hints = hint[stage]
    return here + min(solution(cost, hint, stage + 1, held),
                      price + solution(cost, hint, stage + 1, (*held, *hints)))
