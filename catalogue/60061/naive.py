# size: 60
def is_sound(parts):
    tops = [(x, y + 1) for x, y, kind in parts if kind == 0]
    ends = [(x + side, y) for x, y, kind in parts if kind == 1 for side in (0, 1)]
    return all(any(end in tops for end in [(x, y), (x + 1, y)])
               or ends.count((x, y)) == ends.count((x + 1, y)) == 2
               if kind == 1 else y == 0 or (x, y) in tops + ends
               for x, y, kind in parts)


def solution(n, build_frame):
    """Checks the end points of the whole structure after every step."""
    parts = []
    for *part, builds in build_frame:
        after = parts + [part] if builds else [other for other in parts if other != part]
        if is_sound(after):
            parts = after
    return sorted(parts)
