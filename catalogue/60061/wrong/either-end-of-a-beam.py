# verdict: wrong-answer
def is_held(parts, x, y, kind):
    if kind == 0:
        return y == 0 or parts & {(x, y - 1, 0), (x, y, 1)}
    return parts & {(x, y - 1, 0), (x + 1, y - 1, 0)} or parts >= {(x - 1, y, 1), (x + 1, y, 1)}


def solution(n, build_frame):
    parts = set()
    for x, y, kind, _ in build_frame:
        after = parts ^ {(x, y, kind)}
        if all(is_held(after, *part) for part in after):
            parts = after
    return sorted(map(list, parts))
