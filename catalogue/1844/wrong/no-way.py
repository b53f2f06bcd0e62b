# verdict: wrong-answer
def solution(maps):
    queue = [(0, 0)]
    for y, x in queue:
        for v, u in (y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1):
            if 0 <= v < len(maps) and 0 <= u < len(maps[0]) and maps[v][u] == 1:
                maps[v][u] = maps[y][x] + 1
                queue.append((v, u))
    return maps[-1][-1]
