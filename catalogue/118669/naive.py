# size: 14
def solution(n, paths, gates, summits):
    """Tries each intensity and each summit, and spreads from there over the rest areas."""
    for limit in sorted(w for _, _, w in paths):
        ways = [way for u, v, w in paths if w <= limit for way in ((u, v), (v, u))]
        for summit in sorted(summits):
            reached = {summit}
            while more := {v for u, v in ways if u in reached} - reached - set(summits):
                if more & set(gates):
                    return [summit, limit]
                reached |= more
