# size: 24
def solution(scoville, K):
    """Sorts again before every mix."""
    for mixes in range(len(scoville)):
        scoville = sorted(scoville)
        if scoville[0] >= K:
            return mixes
        scoville = scoville[2:] + [scoville[0] + 2 * sum(scoville[1:2])]
    return -1
