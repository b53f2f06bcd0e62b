# verdict: wrong-answer
def solution(n, edge):
    seen, level = set(), {1}
    while level:
        seen |= level
        last, level = level, {b for a, b in edge if a in level} - seen
    return len(last)
