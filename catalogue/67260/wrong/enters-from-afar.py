# verdict: wrong-answer
def solution(n, path, order):
    locked = {later for _, later in order}
    seen = {0} - locked
    for _ in range(n):
        seen |= {later for earlier, later in order if earlier in seen}
        seen |= {b for ends in path for a, b in (ends, ends[::-1]) if a in seen} - locked
    return len(seen) == n
