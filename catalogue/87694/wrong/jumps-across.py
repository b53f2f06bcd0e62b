# verdict: wrong-answer
def solution(rectangle, characterX, characterY, itemX, itemY):
    edge = {(x, y) for a, b, c, d in rectangle for x in range(a, c + 1) for y in range(b, d + 1)}
    edge -= {(x, y) for a, b, c, d in rectangle for x in range(a + 1, c) for y in range(b + 1, d)}
    queue = [(characterX, characterY, 0)]
    for x, y, steps in queue:
        if (x, y) == (itemX, itemY):
            return steps
        for point in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & edge:
            edge.remove(point)
            queue.append((*point, steps + 1))
