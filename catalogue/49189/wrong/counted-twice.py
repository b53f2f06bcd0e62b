# verdict: wrong-answer
def solution(n, edge):
    edge += [[b, a] for a, b in edge]
    seen, level = set(), [1]
    while level:
        seen.update(level)
        last, level = level, [b for a, b in edge if a in level and b not in seen]
    return len(last)
