# verdict: wrong-answer
def solution(n, path, order):
    waits_for = {later: earlier for earlier, later in order}
    seen = {0}
    for _ in range(n):
        seen |= {b for ends in path for a, b in (ends, ends[::-1])
                 if a in seen and waits_for.get(b, 0) in seen}
    return len(seen) == n
