# verdict: runtime-error
def solution(rectangle, characterX, characterY, itemX, itemY):
    board = [[""] * 101 for _ in range(101)]
    for a, b, c, d in rectangle:
        for x in range(2 * a, 2 * c + 1):
            for y in range(2 * b, 2 * d + 1):
                is_inside = 2 * a < x < 2 * c and 2 * b < y < 2 * d
                board[x][y] = "inside" if is_inside else board[x][y] or "edge"
    queue = [(2 * characterX, 2 * characterY, 0)]
    for x, y, steps in queue:
        if (x, y) == (2 * itemX, 2 * itemY):
            return steps // 2
        for to_x, to_y in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if board[to_x][to_y] == "edge":
                board[to_x][to_y] = "seen"
                queue.append((to_x, to_y, steps + 1))
