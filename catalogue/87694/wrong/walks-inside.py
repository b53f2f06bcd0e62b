# verdict: wrong-answer
def solution(rectangle, characterX, characterY, itemX, itemY):
    edge = set()
    for a, b, c, d in rectangle:
        edge |= {(x, 2 * y) for x in range(2 * a, 2 * c + 1) for y in (b, d)}
        edge |= {(2 * x, y) for y in range(2 * b, 2 * d + 1) for x in (a, c)}
    queue = [(2 * characterX, 2 * characterY, 0)]
    for x, y, steps in queue:
        if (x, y) == (2 * itemX, 2 * itemY):
            return steps // 2
        for point in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & edge:
            edge.remove(point)
            queue.append((*point, steps + 1))
