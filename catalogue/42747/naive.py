# size: 24
def solution(citations):
    """Tries every h."""
    return max(h for h in range(len(citations) + 1) if sum(c >= h for c in citations) >= h)
