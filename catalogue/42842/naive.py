# size: 40
def solution(brown, yellow):
    """Lays out each rectangle of that area, and counts the cells of its border."""
    area = brown + yellow
    for width in range(area, 0, -1):
        if area % width == 0:
            height = area // width
            border = {(x, y) for x in range(width) for y in (0, height - 1)}
            border |= {(x, y) for x in (0, width - 1) for y in range(height)}
            if len(border) == brown:
                return [width, height]
