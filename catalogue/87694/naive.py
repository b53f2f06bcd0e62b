# size: 24
def solution(rectangle, characterX, characterY, itemX, itemY):
    """Spreads by the steps whose middle is on some rectangle and inside none."""
    def is_edge(x, y):
        return (any(a <= x <= c and b <= y <= d for a, b, c, d in rectangle)
                and not any(a < x < c and b < y < d for a, b, c, d in rectangle))

    seen, level, steps = set(), {(characterX, characterY)}, 0
    while (itemX, itemY) not in level:
        seen |= level
        level = {(x + dx, y + dy) for x, y in level for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1))
                 if is_edge(x + dx / 2, y + dy / 2)} - seen
        steps += 1
    return steps
